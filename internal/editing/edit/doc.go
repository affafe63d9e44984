// Package edit saves the owner's changes to the content folder. A save passes the same validation as a file that
// was typed by hand, is written completely or not at all, and can be undone. The package knows nothing of HTTP.
//
// Start reading at Saver.Submit in submit.go. Every change goes through it, in these steps:
//
//  1. Read. Saver.Current (saver.go) reads the files into a State.
//  2. Merge. Saver.planSave (plan.go) checks whether the same form was saved before, and calls the merge method of
//     the Edit. The result is a change (change.go), which holds the new contents of the files.
//  3. Validate. Saver.validate (validate.go) finds the errors and warnings that the change would bring.
//  4. Write. Folder.write (write.go) replaces the files. If that fails, Folder.rollBack (rollback.go) restores them.
//  5. History. The same write stores a HistoryEntry (history.go), with a summary made by describe (describe.go).
//
// These are the kinds of Edit:
//
//	Form                 form.go          some keys of the site file, or one page
//	FileText             file_text.go     a whole file, typed into one box
//	Translations         translations.go  the translations of one language
//	AddMedia, MoveMedia  media.go         uploading and renaming a photo or clip; DeleteMedia deletes some
//	AddToAlbum           media.go         putting photos in an album; OrderGallery moves one in the gallery
//	DeletePage           pages.go         deleting a page
//	MarkNights           nights.go        selling out or opening some nights; MarkTents does so for several tents
//	Undo                 undo.go          reversing an earlier save
//
// The rates and the stored enquiries refer to tents, so tents have rules of their own. Those are in tent_keys.go,
// tents.go, tent_ids.go and held_tents.go, best read in that order. docs/saving.md describes the rules in words.
package edit
