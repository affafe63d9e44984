// Package search finds the texts that have some words, however those words were typed. The editor uses it to lead from
// what a page says to the field that holds it. Start with Index.Find in search.go.
package search
