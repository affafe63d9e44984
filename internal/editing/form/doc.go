// Package form generates the editor's forms from the content types. It turns a tree of the owner's values into
// controls, and turns what is posted for those controls back into a tree. It does not validate values: what the
// owner types goes through the same validation as a file, in package edit.
//
// Start reading at Spec.Build in build.go, which makes the controls, and then at Control.Read in read.go, which reads
// a post. The types are in form.go. To give a new type of value its own control, see Spec.buildValue in values.go.
// seasons.go narrows the list of seasons to the offers, and copy.go copies a season.
// The HTML of the controls is in views/editor.
package form
