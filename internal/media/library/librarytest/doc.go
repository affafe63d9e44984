// Package librarytest gives tests a real library whose converter is the test binary itself.
//
// Start reading at Main and Open in librarytest.go. The functions in files.go make media files and folders.
package librarytest
