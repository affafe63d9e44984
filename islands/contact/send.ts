import { fetchFragment } from "../runtime/fragment.ts";
import { attribute, findParts, type Html } from "../runtime/html.ts";
import { afterPaint } from "../runtime/paint.ts";
import { storageItem } from "../runtime/storage.ts";
import { outcomeOf, referenceOf } from "./state.ts";

/**
 * The reference of the enquiry whose email address was refused. The next enquiry corrects that one. Like the draft, the
 * reference is stored so that it survives a visit to other pages.
 */
const refusedReference = storageItem("sessionStorage", "enquiry-refused");

/**
 * Posts the form, and returns the form that the server answers with. If the CSRF token has expired, it posts once more
 * with the new token.
 */
export async function send(form: HTMLFormElement): Promise<Html> {
  const body = new URLSearchParams();
  for (const [name, value] of new FormData(form)) body.append(name, String(value));
  body.set("source", storageItem("sessionStorage", "source").get() ?? body.get("source") ?? "");
  body.set("corrects", body.get("corrects") || refusedReference.get() || "");

  // Starting a request is slow enough to delay the frame that responds to the press, so that frame goes first.
  if (!document.hidden) await afterPaint();
  const answer = await post(form.action, body);
  if (outcomeOf(answer) !== "expired") return answer;
  body.set("csrf", attribute(findParts(answer, "token")[0], "defaultValue"));
  return post(form.action, body);
}

async function post(url: string, body: URLSearchParams): Promise<Html> {
  const { status, html } = await fetchFragment(url, body);
  const outcome = outcomeOf(html);
  // A proxy's error page, or the login page of a hotel's Wi-Fi, must not replace the form.
  if (!outcome) throw new Error(`the answer, with status ${status}, is not the form`);
  const reference = referenceOf(html);
  if (reference) refusedReference.set(outcome === "bad-address" ? reference : undefined);
  return html;
}
