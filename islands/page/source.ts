import { storageItem } from "../runtime/storage.ts";

/** Keeps, in this tab only, the campaign or the name of the site that a visit began from. Only an enquiry sends it. */
export function rememberVisitSource(): void {
  const kept = storageItem("sessionStorage", "source");
  const query = new URLSearchParams(location.search);
  const campaign = ["utm_source", "utm_campaign"].map((name) => query.get(name)).filter(Boolean);
  const site = document.referrer && new URL(document.referrer).hostname;
  kept.set(kept.get() || campaign.join(" / ") || (site === location.hostname ? "" : site.replace("www.", "")));
}
