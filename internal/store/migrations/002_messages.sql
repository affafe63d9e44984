-- +goose Up
CREATE TABLE messages (
    id         TEXT PRIMARY KEY, -- the idempotency key and Message-ID
    key        TEXT NOT NULL UNIQUE, -- what it is about, so that nothing is told twice
    channel    TEXT NOT NULL,
    recipient  TEXT NOT NULL CHECK (recipient IN ('owner', 'guest')),
    guest      TEXT NOT NULL, -- where a guest's message goes, and where the owner's reply does
    reference  TEXT REFERENCES enquiries (reference) ON DELETE CASCADE, -- NULL if it belongs to no enquiry
    kind       TEXT NOT NULL,
    after_key  TEXT NOT NULL, -- it waits until that message is accepted or refused
    created_at INTEGER NOT NULL,
    expires_at INTEGER, -- NULL if it is never too late
    state      TEXT NOT NULL,
    attempts   INTEGER NOT NULL DEFAULT 0,
    next_at    INTEGER, -- NULL once no further try is planned
    cause      TEXT NOT NULL DEFAULT '',
    subject    TEXT NOT NULL,
    text       TEXT NOT NULL,
    html       TEXT NOT NULL
) STRICT;
CREATE INDEX messages_by_reference ON messages (reference, kind);
CREATE INDEX messages_waiting ON messages (channel, next_at) WHERE next_at IS NOT NULL;

ALTER TABLE mails RENAME TO old_mails;

-- A server of schema 1 may still be running on this file. It goes on using `mails`, where it
-- sees only the two kinds that it knows: it would send any other to the guest.
CREATE VIEW mails AS
SELECT rowid AS rowid, id, reference, kind, state, attempts, next_at, cause, subject, text, html
FROM messages WHERE channel = 'mail' AND kind IN ('notice', 'acknowledgement');

-- +goose StatementBegin
CREATE TRIGGER mails_insert INSTEAD OF INSERT ON mails BEGIN
    INSERT INTO messages (id, key, channel, recipient, guest, reference, kind, after_key, created_at, expires_at,
        state, attempts, next_at, cause, subject, text, html)
    SELECT new.id, reference || '-' || new.kind, 'mail', iif(new.kind = 'notice', 'owner', 'guest'), email, reference, new.kind,
        iif(new.kind = 'notice', '', reference || '-notice'), received_at, iif(new.kind = 'notice', NULL, received_at + 48 * 3600000),
        new.state, coalesce(new.attempts, 0), new.next_at, coalesce(new.cause, ''), new.subject, new.text, new.html
    FROM enquiries WHERE reference = new.reference;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER mails_update INSTEAD OF UPDATE ON mails BEGIN
    UPDATE messages SET state = new.state, attempts = new.attempts, next_at = new.next_at, cause = new.cause,
        text = new.text, html = new.html
    WHERE id = old.id;
END;
-- +goose StatementEnd

INSERT INTO mails (id, reference, kind, state, attempts, next_at, cause, subject, text, html)
SELECT id, reference, kind, state, attempts, next_at, cause, subject, text, html FROM old_mails ORDER BY rowid;
DROP TABLE old_mails;
