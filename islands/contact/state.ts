import { attribute, findParts, type Html } from "../runtime/html.ts";
import type { Fields } from "./fields.ts";

export type Result = "sent" | "failed";

export interface State {
  status: "idle" | "sending" | Result;
  /** The latest form from the server. */
  html: Html;
  /** The fields as the server last saw them. */
  checked: Fields;
  /** The card that tells of the latest attempt: the page's own, that of `html`, or the one for no answer at all. */
  card?: "page" | "answer" | "unreachable";
  toast?: Result;
  /** The guest went on typing while the enquiry was on its way, so the form holds text that has not been sent. */
  hasUnsentText?: boolean;
}

export type Action =
  | { type: "submitted" }
  | { type: "answered"; html: Html; posted: Fields; editedSince: boolean }
  | { type: "unreachable" }
  | { type: "statusExpired" }
  | { type: "toastDismissed" };

export const outcomeOf = (html: Html) => attribute(findParts(html, "form")[0], "data-outcome");
export const referenceOf = (html: Html) => attribute(findParts(html, "form")[0], "data-reference");

/** A stored enquiry is a success, whatever has become of its mails. */
export const isSent = (outcome: string) => outcome === "sent" || outcome === "saved";

export function reduce(state: State, action: Action): State {
  switch (action.type) {
    case "submitted":
      return { status: "sending", html: state.html, checked: state.checked };
    case "answered": {
      const answered = { html: action.html, checked: action.posted, card: "answer" } as const;
      const outcome = outcomeOf(action.html);
      if (isSent(outcome)) return { ...answered, status: "sent", toast: "sent", hasUnsentText: action.editedSince };
      // It is stored, so nothing has failed, and only the address is to be corrected.
      if (outcome === "bad-address") return { ...answered, status: "idle" };
      // "Try again later" would be wrong advice when the form asks for something now.
      const asksForMore = outcome === "invalid" || outcome === "trapped";
      return { ...answered, status: "failed", toast: asksForMore ? undefined : "failed" };
    }
    case "unreachable":
      return { ...state, status: "failed", card: "unreachable", toast: "failed" };
    case "statusExpired":
      return state.status === "sent" ? { ...state, status: "idle" } : state;
    case "toastDismissed":
      return state.toast ? { ...state, toast: undefined } : state;
  }
}
