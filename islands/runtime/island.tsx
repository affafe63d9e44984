import { Component, type ComponentType, type ReactNode, useEffect, useState } from "react";
import { hydrateRoot } from "react-dom/client";
import { type Html, read, render } from "./html.ts";

export interface IslandProps {
  /** What the server wrote inside the root, as it stood at the takeover. */
  html: Html;
  /** The `data-island` element. React owns its children, not the element itself. */
  root: HTMLElement;
  /** False in the first render, which must match the DOM: until then, add only handlers and refs. */
  ready: boolean;
}

/** Wraps a component as the default export of an islands/<name>/index.tsx. */
export function island(Island: ComponentType<IslandProps>): (root: HTMLElement) => void {
  return (root) => {
    hydrateRoot(root, <Takeover Island={Island} root={root} />);
  };
}

function Takeover({ Island, root }: { Island: ComponentType<IslandProps>; root: HTMLElement }) {
  // Read in the same task that hydrates, so that the visitor cannot change the DOM in between.
  const html = snapshot(root);
  const [ready, setReady] = useState(false);
  useEffect(() => setReady(true), []);
  return (
    <Boundary html={html} root={root}>
      <Island html={html} root={root} ready={ready} />
      {ready && <Ready root={root} />}
    </Boundary>
  );
}

// Kept outside React's state: after a failed hydration React renders again from nothing.
const snapshots = new WeakMap<HTMLElement, Html>();

function snapshot(root: HTMLElement): Html {
  const html = snapshots.get(root) ?? read(root);
  snapshots.set(root, html);
  return html;
}

function Ready({ root }: { root: HTMLElement }) {
  useEffect(() => {
    root.toggleAttribute("data-ready", true);
    return () => root.removeAttribute("data-ready");
  }, [root]);
  return null;
}

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;
const fieldsOf = (root: HTMLElement) => [...root.querySelectorAll<Field>("input, textarea, select")];

/** Puts the server's HTML back when the island throws, with what the visitor had typed. */
class Boundary extends Component<{ html: Html; root: HTMLElement; children: ReactNode }, { failed: boolean }> {
  state = { failed: false };
  fields = fieldsOf(this.props.root);

  static getDerivedStateFromError() {
    return { failed: true };
  }

  componentDidCatch() {
    for (const field of fieldsOf(this.props.root)) {
      field.value = this.fields.find((old) => old.name === field.name)?.value ?? field.value;
    }
  }

  render() {
    return this.state.failed ? render(this.props.html) : this.props.children;
  }
}
