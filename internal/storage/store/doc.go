// Package store opens, migrates, backs up and locks the SQLite database.
//
// The tables are defined in the folder migrations, but the Go code here knows none of them. The queries are in the
// packages that own the tables: enquiry and outbox.
//
// Start with Open in store.go, and then read Transaction and DurableTransaction in sql.go. failure.go recognises
// a database that is gone, full or damaged. backup.go copies the database.
package store
