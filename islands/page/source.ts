import { storageItem } from "../runtime/storage.ts";

/**
 * Remembers where the visit began: the campaign in the URL, or else the name of the site that linked here.
 * The first source wins. It is stored in this tab only, and reaches the server only as part of an enquiry.
 */
export function rememberVisitSource(): void {
  const source = storageItem("sessionStorage", "source");
  const query = new URLSearchParams(location.search);
  const campaign = ["utm_source", "utm_campaign"].map((name) => query.get(name)).filter(Boolean);
  const referrer = document.referrer && new URL(document.referrer).hostname;
  const otherSite = referrer === location.hostname ? "" : referrer.replace("www.", "");
  // A name for the last two choices would take the loader over its byte budget.
  source.set(source.get() || campaign.join(" / ") || otherSite);
}
