// This file lists the features that we use although one of the oldest browsers lacks them. Each entry says what happens
// in such a browser. check.ts refuses every other unsupported feature.

/** These features are safe in any file. The entry of a CSS property also allows its values. */
const allowedAnywhere: Record<string, string> = {
  "css.at-rules.font-face.size-adjust": "lines break a little differently in a stand-in font",
  "css.at-rules.media.forced-colors": "the browser has no such mode",
  "css.at-rules.starting-style": "no fade in",
  "css.at-rules.page": "a printed page has the browser's margins",
  "css.at-rules.view-transition": "no fade between pages",
  "css.properties.-webkit-tap-highlight-color": "there is no highlight to remove",
  "css.properties.align-content.start": "it is missing only in flexbox, and ours are grids",
  "css.properties.break-after": "a printed heading may end a page",
  "css.properties.cursor": "a phone has none",
  "css.properties.overscroll-behavior": "the page beneath may scroll along",
  "css.properties.place-self.end": "it is missing only in flexbox, and ours are grids",
  "css.properties.place-self.start": "it is missing only in flexbox, and ours are grids",
  "css.properties.resize": "the message keeps its height",
  "css.properties.scrollbar-gutter": "the page widens under a dialog",
  "css.properties.scrollbar-width": "a scrollbar shows",
  "css.properties.text-wrap": "lines are less even",
  "css.properties.view-transition-name": "no fade between pages",
  "css.selectors.selection": "selected text has the browser's colours",
  "html.global_attributes.autocapitalize": "a Mac's keyboard has no such mode",
};

/** These features could break a page, so each file that uses one needs its own reason. */
const allowedByFile: Record<string, Record<string, string>> = {
  "assets/css/components/booking.css": { "css.selectors.has": "without testimonials, less space below" },
  "assets/css/components/carousel.css": {
    "css.selectors.has": "without the island, the first dot stays marked",
    "css.at-rules.media.scripting": "without scripts, the arrows show as disabled",
  },
  "assets/css/components/estimate.css": { "css.selectors.has": "the payment note stays at the foot of the form" },
  "assets/css/components/faq.css": {
    "css.selectors.details-content": "an answer opens at once",
    "css.properties.overflow.clip": "it is part of that unfolding",
  },
  "assets/css/components/form.css": {
    "css.at-rules.media.scripting": "the estimate's button shows until the island comes",
    "css.selectors.has": "the island or the next page shows the lists of ages",
  },
  "assets/css/components/languages.css": { "css.selectors.has": "without scripts, a language is offered twice" },
  "assets/css/components/menu.css": { "css.selectors.has": "without scripts, the hidden page can scroll" },
  "assets/css/components/prose.css": { "css.selectors.has": "a picture is no wider than the text" },
  "assets/css/components/stay.css": { "css.properties.user-select.all": "Safari reads the -webkit- form beside it" },
  "assets/css/components/stay-print.css": { "css.selectors.has": "a group's stay may print on two sheets" },
  "assets/css/components/videos.css": { "css.at-rules.media.scripting": "a card always says Click to Open" },
  "assets/css/components/viewer.css": { "css.selectors.has": "the page beneath can scroll" },
  "assets/css/editor/photos.css": { "css.selectors.has": "the buttons for ticked files are always shown" },
  "assets/css/editor/desk.css": { "css.selectors.has": "a little more space stands under the party" },
  "islands/lightbox/content.ts": { "api.HTMLElement.inert": "Tab can reach a neighbouring slide" },
  "islands/lightbox/controls.ts": {
    "api.Document.fullscreenEnabled": "the full screen button is left out",
    "api.Document.fullscreenElement": "only that button leads here",
    "api.Document.exitFullscreen": "only that button leads here",
    "api.Element.requestFullscreen": "only that button leads here",
  },
  "islands/lightbox/lightbox.ts": {
    "api.Document.fullscreenElement": "undefined means not in full screen",
    "api.Document.exitFullscreen": "it is called only in full screen",
  },
  "islands/lightbox/stage.ts": { "javascript.builtins.Error.isError": "this is PhotoSwipe's method of that name" },
  "views/editor/enquiry_entry.templ": { "html.global_attributes.autofocus": "the owner taps the first box" },
  "views/editor/season_copy.templ": {
    "html.global_attributes.autofocus": "without scripts, the owner scrolls to the copy",
  },
  "views/faq.templ": { "html.elements.details.name": "the island closes the other answers" },
  "views/lightbox.templ": { "html.global_attributes.autofocus": "the dialog focuses its first button" },
};

export function isAllowed(feature: string, file: string): boolean {
  const allowed = Object.keys({ ...allowedAnywhere, ...allowedByFile[file] });
  return allowed.some((each) => feature === each || feature.startsWith(`${each}.`));
}
