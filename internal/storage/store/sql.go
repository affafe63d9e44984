package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"
)

// Querier is a database or a transaction.
type Querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
}

// Transaction runs work in a transaction. It commits everything that work wrote, or nothing if there is an error.
func (db *DB) Transaction(ctx context.Context, work func(tx Querier) error) (err error) {
	defer func() {
		if errors.Is(FailureCause(err), ErrDamaged) {
			db.isDamaged.Store(true)
		}
	}()
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// DurableTransaction is a Transaction for data that we promise to keep, such as a guest's enquiry. It succeeds only if
// the data is in the file at the database's path, and returns ErrGone if that file was deleted or replaced.
func (db *DB) DurableTransaction(ctx context.Context, work func(tx Querier) error) error {
	transactionErr := db.Transaction(ctx, func(tx Querier) error {
		if err := db.checkFileInPlace(); err != nil {
			return err
		}
		if err := db.checkWALInPlace(); err != nil {
			return err
		}
		return work(tx)
	})
	// The file may have gone during the transaction. That also explains a failure better than SQLite's own error.
	if err := db.checkFileInPlace(); err != nil {
		return err
	}
	return transactionErr
}

// QueryStrings runs a query that selects one column of text.
func QueryStrings(ctx context.Context, db Querier, query string, args ...any) (texts []string, err error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var text string
		if err := rows.Scan(&text); err != nil {
			return nil, err
		}
		texts = append(texts, text)
	}
	return texts, rows.Err()
}

// JSONList encodes texts as a JSON array, so that a query can take them as one parameter and read them with json_each.
func JSONList(texts []string) string {
	list, _ := json.Marshal(texts) // Encoding strings cannot fail.
	return string(list)
}

// Time reads a column of Unix milliseconds, in which NULL is the zero time.
type Time time.Time

// Scan implements sql.Scanner.
func (t *Time) Scan(value any) error {
	*t = Time{}
	if millis, ok := value.(int64); ok {
		*t = Time(time.UnixMilli(millis).UTC())
	}
	return nil
}

// Millis returns t as the value of a column that Time can read.
func Millis(t time.Time) sql.NullInt64 {
	return sql.NullInt64{Int64: t.UnixMilli(), Valid: !t.IsZero()}
}
