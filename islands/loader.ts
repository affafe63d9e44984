// The only script that a page names.
import { loadIslands } from "./page/islands.ts";
import { setUpMenu } from "./page/menu.ts";
import { retryFailedPictures } from "./page/pictures.ts";

loadIslands();
setUpMenu();
retryFailedPictures();

if (document.querySelector("[data-not-found]")) console.error("404: there is no page at", location.pathname);
