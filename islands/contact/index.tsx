import { useSignals } from "@preact/signals-react/runtime";
import { useMemo, useRef, useState } from "react";
import { isPlainClick, openLightbox } from "../lightbox/open.ts";
import { attribute, findParts, type Parts, render, type Tag } from "../runtime/html.ts";
import { type IslandProps, island } from "../runtime/island.tsx";
import { ResultIcon, Toasts } from "./feedback.tsx";
import type { Fields } from "./fields.ts";
import { hintsFor } from "./hints.ts";
import type { Settings } from "./settings.ts";
import { useEnquiry } from "./useEnquiry.ts";
import { whatsappLink } from "./whatsapp.ts";

const nameOf = (tag: Tag) => (tag.props["data-name"] ?? tag.props.name) as keyof Fields;

function Contact({ html: first, ready }: IslandProps) {
  useSignals();
  const form = useRef<HTMLFormElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const { html, source, fields, status, toast, isEdited, noteFields, submit } = useEnquiry(first, form);
  const settings = useMemo<Settings>(() => JSON.parse(attribute(findParts(html, "form")[0], "data-settings")), [html]);

  // Every address lacks its ending while it is being typed.
  const [typingEmail, setTypingEmail] = useState(() => document.activeElement?.id === "email");
  const hints = hintsFor({ ...fields.value, ...(typingEmail && { email: "" }) }, settings);

  const parts: Parts = {
    form: () => ({
      ref: form,
      onInput({ target }) {
        setTypingEmail((target as Element).id === "email");
        noteFields();
      },
      onBlur: () => setTypingEmail(false),
      // Leaving a field may bring up a hint, which would push a pressed button from under the pointer.
      onMouseDown: (event) => (event.target as Element).closest("a, button") && event.preventDefault(),
      onSubmit(event) {
        event.preventDefault();
        button.current?.focus({ preventScroll: true });
        if (form.current) submit(form.current);
      },
    }),
    field: (_index, tag, children) => ({
      children: [
        children,
        <p key="hint" className="field__hint" id={`${nameOf(tag)}-hint`} aria-live="polite">
          {hints[nameOf(tag)]}
        </p>,
      ].flat(),
    }),
    control: (_index, tag) => {
      const name = nameOf(tag);
      const invalid = tag.props["aria-invalid"] === "true" && !isEdited(name);
      return {
        "aria-invalid": invalid || undefined,
        "aria-describedby": `${invalid ? `${name}-error ` : ""}${name}-hint`,
      };
    },
    error: (_index, tag) => (isEdited(nameOf(tag)) ? null : {}),
    // Not `disabled`, which would drop the focus.
    send: () => ({ ref: button, "aria-disabled": status.value === "sending" }),
    status: () => ({
      className: status.value === "failed" ? "status status--failed" : "status",
      children: status.value && (
        <>
          {status.value !== "sending" && <ResultIcon result={status.value} />}
          {settings.status[status.value]}
        </>
      ),
    }),
    // A page shows the outcome above the fields, where a plain post lands. Here the visitor is at the button.
    outcome: () => (source.value === "page" ? {} : null),
    reply: () => ({
      children: source.value === "answer" && render(findParts(html, "outcome"), { result: () => null }),
    }),
    whatsapp: (_index, tag) => ({ href: whatsappLink(attribute(tag, "href"), fields.value, settings.labels) }),
    privacy: (_index, tag) => ({
      onClick(event) {
        if (!isPlainClick(event)) return;
        event.preventDefault();
        openLightbox(event.currentTarget).catch(() => open(attribute(tag, "href")));
      },
    }),
  };

  return (
    <>
      {render(html, ready ? parts : { form: () => ({ ref: form }) })}
      {ready && <Toasts toast={toast} settings={settings} returnFocus={button} />}
    </>
  );
}

export default island(Contact);
