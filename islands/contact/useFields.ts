import { useSignal } from "@preact/signals-react";
import { useEffect, useState } from "react";
import { arrivedBy, setQuery } from "../runtime/history.ts";
import { keepEmailClean } from "./email.ts";
import { type Fields, filled, loadDraft, readFields, saveDraft, writeFields } from "./fields.ts";

/** What stands in the fields, kept for a reload. `answersPost` is true of a page that a plain post has led to. */
export function useFields(root: HTMLElement, answersPost: boolean) {
  const [first] = useState(() => readFields(root));
  const fields = useSignal<Fields>(first);

  function noteFields() {
    fields.value = readFields(root);
    saveDraft(fields.value);
  }

  /** A link may have filled a field in, as with ?tent=. Unless the address follows, a reload undoes a change. */
  function updateAddress() {
    const query = new URLSearchParams(location.search);
    const linked = Object.entries(readFields(root)).filter(([name]) => query.has(name));
    if (linked.length > 0) setQuery(Object.fromEntries(linked));
  }

  useEffect(() => {
    updateAddress();
    // The answer to a post is newer than any draft. Otherwise what is there already wins over the draft: text
    // typed before the script came, and what the link filled in.
    const isRevisit = arrivedBy("reload") || arrivedBy("back_forward");
    if (!answersPost || isRevisit) writeFields(root, { ...loadDraft(), ...filled(readFields(root)) });
    // The draft takes every field to another language, where the older values of a link would win over it.
    for (const link of document.querySelectorAll<HTMLAnchorElement>("a[hreflang]")) link.search = "";
    const listeners = new AbortController();
    keepEmailClean(root, listeners.signal);
    root.addEventListener("change", updateAddress, { signal: listeners.signal });
    noteFields();
    return () => listeners.abort();
  }, []);

  return { fields, noteFields };
}
