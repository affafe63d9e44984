// runtime/ holds the code that islands share. Start reading at `island` below, which lets React take over an element
// that the server rendered. Then read `render` in html.ts.
import { Component, type ComponentType, type ReactNode, useEffect, useState } from "react";
import { hydrateRoot } from "react-dom/client";
import { type Html, readHtml, render } from "./html.ts";

export interface IslandProps<Settings = undefined> {
  /** The HTML inside the root at the moment when React took it over. */
  html: Html;
  /** The `data-island` element. React owns its children, not the element itself. */
  root: HTMLElement;
  /** The parsed `data-settings` attribute of the root, which views/island_settings.go writes. */
  settings: Settings;
  /** False in the first render, which must match the DOM. While it is false, add only event handlers and refs. */
  ready: boolean;
  /** Stores newer HTML from the server. That HTML is shown instead of `html` if the island throws or has thrown. */
  setFallback: (html: Html) => void;
}

/** Turns a component into the mount function that each islands/<name>/index.tsx exports as its default. */
export function island<Settings>(Island: ComponentType<IslandProps<Settings>>): (root: HTMLElement) => void {
  return (root) => {
    const settings: Settings = root.dataset.settings && JSON.parse(root.dataset.settings);

    function Takeover() {
      // The DOM is read in the same task that hydrates it, so that the visitor cannot change it in between.
      const html = initialHtml(root);
      const [fallback, setFallback] = useState(html);
      const [ready, setReady] = useState(false);
      useEffect(() => setReady(true), []);
      return (
        <ErrorBoundary html={fallback} root={root}>
          <Island html={html} root={root} settings={settings} ready={ready} setFallback={setFallback} />
          {ready && <ReadyMarker root={root} />}
        </ErrorBoundary>
      );
    }
    hydrateRoot(root, <Takeover />);
  };
}

// The HTML is kept outside React's state, because React discards its state after a failed hydration.
const initialHtmlByRoot = new WeakMap<HTMLElement, Html>();

function initialHtml(root: HTMLElement): Html {
  const html = initialHtmlByRoot.get(root) ?? readHtml(root);
  initialHtmlByRoot.set(root, html);
  return html;
}

/** Keeps `data-ready` on the root for as long as the island works. */
function ReadyMarker({ root }: { root: HTMLElement }) {
  useEffect(() => {
    root.toggleAttribute("data-ready", true);
    return () => root.removeAttribute("data-ready");
  }, [root]);
  return null;
}

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;
const fieldsOf = (root: HTMLElement) => [...root.querySelectorAll<Field>("input, textarea, select")];

/** Puts the server's HTML back when the island throws, with what the visitor had typed. */
class ErrorBoundary extends Component<{ html: Html; root: HTMLElement; children: ReactNode }, { failed: boolean }> {
  state = { failed: false };
  firstFields = fieldsOf(this.props.root);

  static getDerivedStateFromError() {
    return { failed: true };
  }

  getSnapshotBeforeUpdate() {
    return this.state.failed ? fieldsOf(this.props.root) : [];
  }

  componentDidUpdate(_props: unknown, _state: unknown, oldFields: Field[]) {
    this.copyValues(oldFields);
  }

  componentDidMount() {
    if (this.state.failed) this.copyValues(this.firstFields);
  }

  copyValues(oldFields: Field[]) {
    for (const field of fieldsOf(this.props.root)) {
      const old = oldFields.find(({ name, id }) => name === field.name && id === field.id);
      // Hidden fields belong to the server and are not copied, because the newer HTML has the newer token.
      if (old && field.type !== "hidden") field.value = old.value;
    }
  }

  render() {
    return this.state.failed ? render(this.props.html) : this.props.children;
  }
}
