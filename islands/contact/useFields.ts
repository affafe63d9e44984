import { useSignal } from "@preact/signals-react";
import { useEffect, useState } from "react";
import { arrivedBy, setQuery } from "../runtime/history.ts";
import { keepEmailClean } from "./email.ts";
import { type Fields, loadDraft, nonEmptyFields, readFields, saveDraft, writeFields } from "./fields.ts";

const pickFields = (fields: Fields, keep: (name: string) => boolean): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => keep(name)));

/** What the form should hold when the island comes. What was typed before that always counts. */
function initialFields(root: HTMLElement, answersPost: boolean): Fields {
  const [shown, draft] = [readFields(root), loadDraft()];
  const typed = pickFields(nonEmptyFields(shown), (name) => ` ${root.dataset.visited} `.includes(` ${name} `));
  // An earlier visit of the form is older than the draft, and the answer to a post is newer.
  if (arrivedBy("reload") || arrivedBy("back_forward")) return { ...(draft ?? shown), ...typed };
  if (answersPost) return shown;
  // A link decides the fields that it names, also one that it leaves blank.
  const query = new URLSearchParams(location.search);
  const fields = { ...draft, ...nonEmptyFields(shown), ...pickFields(shown, (name) => query.has(name)) };
  if (query.has("offer") && shown.message && draft?.message && !typed.message) {
    fields.message = draft.message.includes(shown.message) ? draft.message : `${shown.message}\n${draft.message}`;
  }
  return fields;
}

/** What stands in the fields, kept for a reload. `answersPost` is true of a page that a plain post has led to. */
export function useFields(root: HTMLElement, answersPost: boolean) {
  const [first] = useState(() => readFields(root));
  const fields = useSignal<Fields>(first);

  function syncFields() {
    fields.value = readFields(root);
    saveDraft(fields.value);
  }

  /** A link may have filled a field in, as with ?tent=. The address goes along to another language, so it follows. */
  function updateAddress() {
    const query = new URLSearchParams(location.search);
    setQuery({ ...pickFields(readFields(root), (name) => query.has(name)), offer: undefined });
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
    // Back may show the page as it was left, without loading it.
    addEventListener("pageshow", ({ persisted }) => persisted && fill(loadDraft() ?? readFields(root)), { signal });
    return () => listeners.abort();
  }, []);

  return { fields, syncFields, fill };
}
