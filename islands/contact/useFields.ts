import { useSignal } from "@preact/signals-react";
import { useEffect, useState } from "react";
import { arrivedBy, setQuery } from "../runtime/history.ts";
import { keepEmailClean } from "./email.ts";
import { type Fields, filledFields, isPartyField, loadDraft, readFields, saveDraft, writeFields } from "./fields.ts";

const pickFields = (fields: Fields, keep: (name: string) => boolean): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => keep(name)));

/** Reports whether the address names a field. An address that names a part of the party names the whole party. */
function isInAddress(name: string): boolean {
  const names = [...new URLSearchParams(location.search).keys()];
  if (isPartyField(name)) return names.some((each) => isPartyField(each) || each === "guests");
  return names.includes(name);
}

/**
 * Decides what the form holds when the island starts. The values come from the page, from the draft and from the link
 * that the guest followed. Text that the guest typed before the island was ready is always kept.
 */
function initialFields(root: HTMLElement, answersPost: boolean): Fields {
  const shown = readFields(root);
  const draft = loadDraft();
  // The loader lists the fields that had the focus in `data-visited`.
  const visited = root.dataset.visited?.split(" ") ?? [];
  const wasPartyVisited = visited.some((id) => isPartyField(id) || id.startsWith("child_age_"));
  const wasVisited = (name: string) => (isPartyField(name) ? wasPartyVisited : visited.includes(name));
  const typed = pickFields(filledFields(shown), wasVisited);

  // After a reload or Back, the page shows an earlier state of the form, so the draft is newer.
  if (arrivedBy("reload") || arrivedBy("back_forward")) {
    const newest = draft ?? shown;
    return { ...newest, ...typed };
  }
  // The server's answer to a post is newer than the draft.
  if (answersPost) return shown;

  // A link decides every field that it names, even a field that it leaves blank.
  const query = new URLSearchParams(location.search);
  const fromLink = pickFields(shown, isInAddress);
  const fields = { ...draft, ...filledFields(shown), ...fromLink };
  // The link of an offer fills in a message. That message is added to the draft's message and does not replace it.
  if (query.has("offer") && shown.message && draft?.message && !typed.message) {
    fields.message = draft.message.includes(shown.message) ? draft.message : `${shown.message}\n${draft.message}`;
  }
  return fields;
}

/**
 * Tracks the values of the fields, and saves them as a draft for a reload. `answersPost` is true if the page is the
 * server's answer to a post without scripts.
 */
export function useFields(root: HTMLElement, answersPost: boolean) {
  const [first] = useState(() => readFields(root));
  const fields = useSignal<Fields>(first);

  /** Copies the values from the DOM to `fields` and to the draft. */
  function syncFields() {
    fields.value = readFields(root);
    saveDraft(fields.value);
  }

  /**
   * Updates the fields that the address already names, such as ?tent=. A language link carries the query along, so the
   * query must hold the current values.
   */
  function updateAddress() {
    setQuery({ ...pickFields(readFields(root), isInAddress), guests: undefined, offer: undefined });
  }

  function fill(fields: Fields) {
    writeFields(root, fields);
    updateAddress();
    syncFields();
  }

  useEffect(() => {
    const listeners = new AbortController();
    const { signal } = listeners;
    writeFields(root, initialFields(root, answersPost));
    keepEmailClean(root, signal);
    fill(readFields(root));
    root.addEventListener("change", updateAddress, { signal });
    // After Back, the browser may show the page as it was left, without loading it. The draft may be newer than that.
    const onPageShow = ({ persisted }: PageTransitionEvent) => {
      if (persisted) fill(loadDraft() ?? readFields(root));
    };
    addEventListener("pageshow", onPageShow, { signal });
    return () => listeners.abort();
  }, []);

  return { fields, syncFields, fill };
}
