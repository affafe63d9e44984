import { batch, useSignal, useSignalEffect } from "@preact/signals-react";
import { type RefObject, useEffect, useState } from "react";
import { flushSync } from "react-dom";
import type { Html } from "../runtime/html.ts";
import { type Fields, filled, loadDraft, readFields, saveDraft, writeFields } from "./fields.ts";
import { outcomeOf, send } from "./send.ts";

export type Result = "sent" | "failed";

const sentTextStays = 3000;

/** The form's life: its draft, its latest HTML from the server, and what came of sending it. */
export function useEnquiry(first: Html, form: RefObject<HTMLFormElement | null>) {
  const [html, setHtml] = useState(first);
  /** Whether `html` came with the page, answers the latest attempt, or tells of an earlier one. */
  const source = useSignal<"page" | "answer" | "earlier">("page");
  const fields = useSignal<Fields>({});
  /** The fields as the server last saw them. */
  const checked = useSignal<Fields>({});
  const status = useSignal<Result | "sending" | undefined>(undefined);
  const toast = useSignal<Result | undefined>(undefined);

  function noteFields() {
    if (!form.current) return;
    fields.value = readFields(form.current);
    saveDraft(fields.value);
  }

  useEffect(() => {
    // A page that answers a plain post is newer than any draft. Otherwise what is there already
    // wins: text typed before the script came, and a tent chosen by ?tent=.
    if (form.current && (outcomeOf(first) === "" || wasReloaded())) {
      writeFields(form.current, { ...loadDraft(), ...filled(readFields(form.current)) });
    }
    noteFields();
    checked.value = fields.value;
  }, []);

  useSignalEffect(() => {
    if (status.value !== "sent") return;
    const timer = setTimeout(() => (status.value = undefined), sentTextStays);
    return () => clearTimeout(timer);
  });

  function fail(cause: unknown) {
    console.error("The enquiry was not sent:", cause);
    status.value = "failed";
    // "Try again later" would be wrong advice when the form asks for something now.
    if (cause !== "invalid" && cause !== "trapped") toast.value = "failed";
  }

  function show(element: HTMLFormElement, posted: Fields, answer: Html) {
    const outcome = outcomeOf(answer);
    const typed = readFields(element);
    flushSync(() => {
      setHtml(answer);
      source.value = "answer";
      checked.value = posted;
      fields.value = typed;
      if (outcome === "sent") status.value = toast.value = "sent";
      else fail(outcome);
    });
    writeFields(element, outcome === "sent" ? {} : typed);
    noteFields();

    const invalid = element.querySelector<HTMLElement>("[aria-invalid=true]");
    if (invalid) invalid.focus();
    else element.querySelector("[data-part=outcome]")?.scrollIntoView({ block: "nearest" });
  }

  function submit(element: HTMLFormElement) {
    if (status.value === "sending") return;
    batch(() => {
      status.value = "sending";
      toast.value = undefined;
      source.value = "earlier";
    });
    const posted = readFields(element);
    // After the next paint: a scroll forces a layout, which would hold up the answer to the press.
    const showStatus = () =>
      status.value === "sending" && element.querySelector("[data-part=status]")?.scrollIntoView({ block: "nearest" });
    requestAnimationFrame(() => setTimeout(showStatus));
    send(element).then((answer) => show(element, posted, answer), fail);
  }

  /** Whether a field has changed since the server judged it, so that its error no longer holds. */
  const isEdited = (name: keyof Fields) => fields.value[name] !== checked.value[name];

  return { html, source, fields, status, toast, isEdited, noteFields, submit };
}

function wasReloaded(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload";
}
