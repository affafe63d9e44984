// The loader is the only script that a page names. It starts the small behaviours in page/, which every page has, and
// downloads each island when the island is needed. Start reading at loadIslands in page/islands.ts. docs/browser.md
// explains what an island is.
// Every visitor downloads this bundle, so e2e/budgets.spec.ts limits it to 2,000 compressed bytes. It is close to that
// limit.
import { loadIslands } from "./page/islands.ts";
import { keepPlaceAcrossLanguages } from "./page/languages.ts";
import { setUpMenu } from "./page/menu.ts";
import { retryFailedPictures } from "./page/pictures.ts";
import { rememberVisitSource } from "./page/source.ts";

loadIslands();
setUpMenu();
retryFailedPictures();
keepPlaceAcrossLanguages();
rememberVisitSource();

if (document.querySelector("[data-not-found]")) console.error("404: there is no page at", location.pathname);
