// The only script that a page names.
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
