package store

import (
	"cmp"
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

// Transaction keeps all that work wrote, or on an error none of it.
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

// DurableTransaction is a Transaction that may be promised to somebody: it succeeds only if the work is in the file at the database's path.
func (db *DB) DurableTransaction(ctx context.Context, work func(tx Querier) error) error {
	err := db.Transaction(ctx, func(tx Querier) error {
		if err := db.checkFilesInPlace(true); err != nil {
			return err
		}
		return work(tx)
	})
	return cmp.Or(db.checkFilesInPlace(false), err)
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

// JSONList is the value of a parameter that json_each reads.
func JSONList(texts []string) string {
	list, _ := json.Marshal(texts) // strings always encode
	return string(list)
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
