// Package disk has the file operations that the server uses for its own files.
//
// Start with WriteFile and Lock in disk.go, which replace a file in one step and keep processes from working on the
// same thing at once. space.go keeps some free space for new enquiries. scratch.go makes temporary folders that
// can be cleaned up even if their process is killed.
package disk
