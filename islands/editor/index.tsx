import { setUpChooser } from "./chooser.ts";
import { keepDrafts } from "./draft.ts";
import { setUpFields } from "./fields.ts";
import { focusMarkedPlace } from "./focus.ts";
import { setUpTexts } from "./texts.ts";
import { setUpUploads } from "./upload.ts";

/** Improves whatever is on an editor's screen. The server holds all state, so no React is fetched. */
export default function mount(root: HTMLElement): void {
  keepDrafts(root);
  setUpChooser(root);
  setUpFields(root);
  setUpTexts(root);
  setUpUploads(root);
  focusMarkedPlace(root);
  root.toggleAttribute("data-ready", true);
}
