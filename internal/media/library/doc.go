// Package library knows which photos, clips and documents are in the media folder, and keeps web versions
// of them in a cache.
//
// Start reading at Library.Scan in scan.go. It lists the folder (listing.go), reads the header of each new
// file (inspect.go) and builds an immutable Catalog (catalog_build.go). Each picture and clip gets an ID
// that changes when its file does. The ID is part of the file's URL, and names its folder in the cache.
//
// Then follow a visitor's request from Library.OpenPhoto in photos.go. A variant that is not in the cache
// is made by the converter. That is a child process, so that a picture can neither crash the server nor use
// up its memory. converter.go is the server's side of it, and converter_process.go is the child's side.
//
// Library.Run in background.go converts pictures and clips before a visitor asks for them.
// Library.Receive in upload.go takes a new file from the editor.
package library
