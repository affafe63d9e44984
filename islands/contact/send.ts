import { fetchFragment } from "../runtime/fragment.ts";
import { attribute, findParts, type Html } from "../runtime/html.ts";
import { afterPaint } from "../runtime/paint.ts";
import { storageItem } from "../runtime/storage.ts";
import { outcomeOf, referenceOf } from "./state.ts";

/** The enquiry whose address was refused. Like the draft that corrects it, it follows the guest to other pages. */
const refusedReference = storageItem("sessionStorage", "enquiry-refused");

/** Posts the form and returns the form that comes back. A stale token is renewed and the post repeated, once. */
export async function send(form: HTMLFormElement): Promise<Html> {
  const body = new URLSearchParams();
  for (const [name, value] of new FormData(form)) body.append(name, String(value));
  body.set("source", storageItem("sessionStorage", "source").get() ?? body.get("source") ?? "");
  body.set("corrects", body.get("corrects") || refusedReference.get() || "");

  // Starting a request is slow enough to hold up the paint that answers the press.
  if (!document.hidden) await afterPaint();
  const answer = await post(form.action, body);
  if (outcomeOf(answer) !== "expired") return answer;
  body.set("csrf", attribute(findParts(answer, "token")[0], "defaultValue"));
  return post(form.action, body);
}

async function post(url: string, body: URLSearchParams): Promise<Html> {
  const { status, html } = await fetchFragment(url, body);
  // A proxy's error page, or a hotel Wi-Fi's login page, must not take the form's place.
  if (!outcomeOf(html)) throw new Error(`the answer, with status ${status}, is not the form`);
  if (referenceOf(html)) refusedReference.set(outcomeOf(html) === "bad-address" ? referenceOf(html) : undefined);
  return html;
}
