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
  /** The hook calls this function after it has changed the values of the fields. */
  syncFields: () => void;
}

/** Sends the form, and shows the outcome. */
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

  // After a reload the browser scrolls back to the button, but the page shows the reference above the fields.
  useEffect(() => {
    if (!arrivedBy("reload")) return;
    const show = () => root.querySelector("[data-part=outcome]")?.scrollIntoView({ block: "center" });
    show();
    // The browser may restore the old scroll position until the page has loaded, so the scroll is repeated then.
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
    const shouldClearForm = isSent(outcome) && !editedSince;
    writeFields(root, shouldClearForm ? {} : typed);
    // Clearing the fields removes the estimate, which moves the page. That must happen before scrolling to the answer.
    flushSync(syncFields);

    // After a reload at this address, the server shows the reference again and leaves the fields empty.
    const reference = referenceOf(answer);
    if (reference) history.replaceState(history.state, "", `?sent=${reference}#outcome`);
    else console.error("The enquiry was not sent:", outcome);

    if (outcome === "invalid") {
      root.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
      return;
    }
    // If the browser has translated the page, the answer may have replaced the button that had the focus.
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
    // The reference of an earlier enquiry leaves the address, so that a reload does not show that success again.
    setQuery({ sent: undefined });
    const posted = readFields(root);
    // Scrolling forces a layout, which would delay the frame that responds to the press.
    afterPaint().then(() => scrollToShow("[data-part=status]"));
    send(form).then((answer) => showAnswer(answer, posted), showUnreachable);
  }

  return { state, submit, focusSend, dismissToast: () => dispatch({ type: "toastDismissed" }) };
}
