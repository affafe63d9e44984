// Package yamltree reads the owner's YAML files into trees, and writes changed trees back to the files.
//
// It does three things that a YAML library does not do. Every value stays the text that was typed, and knows its line.
// A typo is explained together with the corrected line. And a write changes only the lines whose values have changed,
// so the owner's comments and layout stay.
//
// Start with Node in node.go, and then read the job that you need.
//
// # Reading
//
// Dialect.Parse in parse.go takes these steps:
//
//  1. Decode the bytes into text (encoding.go).
//  2. In site.yaml only, repair the few typos whose meaning is certain (repair.go).
//  3. Run the YAML library's parser (syntax.go). Other typos become errors (typos.go), and valid YAML that is probably
//     not what was meant gets a warning (warnings.go). These checks look at the lines as entries (entries.go).
//  4. Build the tree (parse.go).
//
// # Writing
//
// Dialect.Write in write.go takes these steps:
//
//  1. Read the file, and find the lines of each key and list item (layout.go).
//  2. Keep the lines of each value that has not changed, and make new lines for the others (emit.go, brackets.go).
//  3. Read the result back, and refuse it unless it gives the wanted tree.
//
// # Merging
//
// Merge in merge.go combines the changes that two people have made to the same tree. Lists are the hard part
// (merge_lists.go), because the merge must know which item is which (identity.go).
package yamltree
