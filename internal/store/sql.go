package store

import (
	"context"
	"database/sql"
	"time"
)

// Querier is a database or a transaction.
type Querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
}

// Transaction keeps all that work wrote, or on an error none of it.
func (db *DB) Transaction(ctx context.Context, work func(tx Querier) error) error {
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

// Time reads a column of Unix milliseconds, in which NULL is the zero time.
type Time time.Time

// Scan implements sql.Scanner.
func (t *Time) Scan(value any) error {
	*t = Time{}
	if n, ok := value.(int64); ok {
		*t = Time(time.UnixMilli(n).UTC())
	}
	return nil
}

// Millis is the value that Time reads.
func Millis(t time.Time) sql.NullInt64 {
	return sql.NullInt64{Int64: t.UnixMilli(), Valid: !t.IsZero()}
}
