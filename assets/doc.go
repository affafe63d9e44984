// Package assets holds the scripts, styles, fonts and icons that browsers get. build.ts writes them to the folder
// dist, and this package embeds that folder in the binary.
//
// Start reading at Bundle in assets.go.
package assets
