// The editor island improves the owner's screens under /edit, which also work without scripts. The server holds all
// state, so this island does not load React. Each function that `mount` calls is independent and has its own file.
// Start reading at draft.ts, which saves the forms.
import { setUpChooser } from "./chooser.ts";
import { setUpCopying } from "./copy.ts";
import { keepDrafts } from "./draft.ts";
import { setUpFields } from "./fields.ts";
import { focusMarkedPlace } from "./focus.ts";
import { setUpStay } from "./stay.ts";
import { setUpTexts } from "./texts.ts";
import { setUpUploads } from "./upload.ts";

/** Sets up each feature. A feature does nothing on a screen that lacks its elements. */
export default function mount(root: HTMLElement): void {
  keepDrafts(root);
  setUpChooser(root);
  setUpCopying(root);
  setUpFields(root);
  setUpStay(root);
  setUpTexts(root);
  setUpUploads(root);
  focusMarkedPlace(root);
  root.toggleAttribute("data-ready", true);
}
