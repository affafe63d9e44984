-- +goose Up
-- Times are Unix milliseconds.
CREATE TABLE enquiries (
    id          INTEGER PRIMARY KEY,
    reference   TEXT NOT NULL UNIQUE,
    received_at INTEGER NOT NULL,
    mailbox     TEXT NOT NULL, -- the address without the variations that reach the same inbox
    name        TEXT NOT NULL,
    email       TEXT NOT NULL,
    phone       TEXT NOT NULL,
    checkin     TEXT NOT NULL,
    checkout    TEXT NOT NULL,
    guests      TEXT NOT NULL,
    message     TEXT NOT NULL,
    tent        TEXT NOT NULL
) STRICT;
CREATE INDEX enquiries_by_time ON enquiries (received_at);
CREATE INDEX enquiries_by_mailbox ON enquiries (mailbox, received_at);

CREATE TABLE mails (
    id        TEXT PRIMARY KEY, -- the idempotency key and Message-ID
    reference TEXT NOT NULL REFERENCES enquiries (reference) ON DELETE CASCADE,
    kind      TEXT NOT NULL CHECK (kind IN ('notice', 'acknowledgement')),
    state     TEXT NOT NULL,
    attempts  INTEGER NOT NULL DEFAULT 0,
    next_at   INTEGER, -- NULL once no further try is planned
    cause     TEXT NOT NULL DEFAULT '',
    subject   TEXT NOT NULL,
    text      TEXT NOT NULL,
    html      TEXT NOT NULL,
    UNIQUE (reference, kind)
) STRICT;
CREATE INDEX mails_waiting ON mails (next_at) WHERE next_at IS NOT NULL;
