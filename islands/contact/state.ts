// This file holds the states of sending an enquiry. `reduce` lists every change from one state to the next.
import { attribute, findParts, type Html } from "../runtime/html.ts";
import type { Fields } from "./fields.ts";

export type Result = "sent" | "failed";

export interface State {
  status: "idle" | "sending" | Result;
  /** The latest form from the server. */
  html: Html;
  /** The fields as the server last saw them. */
  checked: Fields;
  /**
   * Says which card reports the latest attempt. "page" is the card that came with the page, "answer" is the card in
   * `html`, and "unreachable" is the card for a server that did not answer.
   */
  card?: "page" | "answer" | "unreachable";
  toast?: Result;
  /** True if the guest kept typing while the enquiry was being sent, so that the form holds unsent text. */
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

/** Reports whether the server stored the enquiry. That counts as a success even if its mails have not been sent. */
export const isSent = (outcome: string) => outcome === "sent" || outcome === "saved";

export function reduce(state: State, action: Action): State {
  switch (action.type) {
    case "submitted":
      return { status: "sending", html: state.html, checked: state.checked };
    case "answered": {
      const answered = { html: action.html, checked: action.posted, card: "answer" } as const;
      const outcome = outcomeOf(action.html);
      if (isSent(outcome)) return { ...answered, status: "sent", toast: "sent", hasUnsentText: action.editedSince };
      // The enquiry is stored, so nothing has failed. The guest only needs to correct the email address.
      if (outcome === "bad-address") return { ...answered, status: "idle" };
      // The failure toast says "Try again later". That is wrong advice when the guest has to change the form now.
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
