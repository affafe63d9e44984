// Package validation describes what is wrong with the owner's content.
//
// A Problem is data: a Code, the code's arguments, and a Position. It is either an error, which means that the content
// is refused, or a warning, which means that the content is used. The program compares codes, and never sentences.
// The command line, the editor and the mails each ask a problem for the sentence that suits their reader.
//
// Start with Problems.AddError in problem.go, and then read Problem.FileSentence in sentence.go.
//
// To add a kind of problem:
//
//  1. Declare its code in codes.go.
//  2. Write its sentences in sentences/en.yaml and sentences/hi.yaml.
//  3. Report it with Problems.AddError or Problems.AddWarning, with the arguments that its sentences name.
//
// The tests of this package fail if one of these steps is missing.
package validation
