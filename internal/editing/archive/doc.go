// Package archive writes the database and the files that the site reads into one zip, which has the layout of
// DATA_DIR. The backup command and the editor's download both use it.
//
// Start reading at Open in archive.go. A caller then calls Archive.AddDatabase, Archive.Write and Archive.Close.
package archive
