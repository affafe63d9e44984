import { useEffect, useReducer } from "react";
import { flushSync } from "react-dom";
import { arrivedBy, setQuery } from "../runtime/history.ts";
import type { Html } from "../runtime/html.ts";
import { afterPaint } from "../runtime/paint.ts";
import { type Fields, fieldsDiffer, readFields, writeFields } from "./fields.ts";
import { send } from "./send.ts";
import { isSent, outcomeOf, reduce, referenceOf, type State } from "./state.ts";

const sentStatusDuration = 3000;

interface Options {
  html: Html;
  root: HTMLElement;
  setFallback: (html: Html) => void;
  /** Called when the fields have been written to. */
  syncFields: () => void;
}

/** Sends the form, and shows what came of it. */
export function useEnquiry({ html, root, setFallback, syncFields }: Options) {
  const [state, dispatch] = useReducer(
    reduce,
    html,
    (html): State => ({ status: "idle", html, checked: readFields(root), card: "page" }),
  );

  useEffect(() => {
    if (state.status !== "sent") return;
    const timer = setTimeout(() => dispatch({ type: "statusExpired" }), sentStatusDuration);
    return () => clearTimeout(timer);
  }, [state.status]);

  // A reload returns the guest to the button, but the page has the reference above the fields.
  useEffect(() => {
    if (!arrivedBy("reload")) return;
    const show = () => root.querySelector("[data-part=outcome]")?.scrollIntoView({ block: "center" });
    show();
    // Until then, the browser may yet go back to where the page was.
    addEventListener("load", () => afterPaint().then(show), { once: true });
  }, [root]);

  function scrollToShow(...selectors: string[]) {
    for (const selector of selectors) root.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  }

  function showAnswer(answer: Html, posted: Fields) {
    const outcome = outcomeOf(answer);
    const typed = readFields(root);
    const editedSince = fieldsDiffer(typed, posted);
    const hadFocus = root.contains(document.activeElement);
    flushSync(() => {
      setFallback(answer);
      dispatch({ type: "answered", html: answer, posted, editedSince });
    });
    writeFields(root, isSent(outcome) && !editedSince ? {} : typed);
    // The estimate goes with the fields, and must have gone before the answer is brought into view.
    flushSync(syncFields);

    // The server shows the reference again at this address, and fills nothing in.
    if (referenceOf(answer)) history.replaceState(history.state, "", `?sent=${referenceOf(answer)}#outcome`);
    else console.error("The enquiry was not sent:", outcome);

    if (outcome === "invalid") {
      root.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
      return;
    }
    // On a translated page the answer may have replaced the button.
    if (hadFocus && !root.contains(document.activeElement)) focusSend();
    scrollToShow(".toast", "[data-part=outcome]", "[data-part=unsent]:not([hidden])");
  }

  function showUnreachable(cause: unknown) {
    console.error("The enquiry was not sent:", cause);
    flushSync(() => dispatch({ type: "unreachable" }));
    scrollToShow(".toast", "[data-part=unreachable]");
  }

  function focusSend() {
    root.querySelector<HTMLElement>("[data-part=send]")?.focus({ preventScroll: true });
  }

  function submit(form: HTMLFormElement) {
    focusSend();
    if (state.status === "sending") return;
    dispatch({ type: "submitted" });
    // A reload must not show an earlier enquiry's success over this one.
    setQuery({ sent: undefined });
    const posted = readFields(root);
    // A scroll forces a layout, which would hold up the answer to the press.
    afterPaint().then(() => scrollToShow("[data-part=status]"));
    send(form).then((answer) => showAnswer(answer, posted), showUnreachable);
  }

  return { state, submit, focusSend, dismissToast: () => dispatch({ type: "toastDismissed" }) };
}
