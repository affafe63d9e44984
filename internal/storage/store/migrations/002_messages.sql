-- +goose Up
ALTER TABLE enquiries ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE enquiries ADD COLUMN estimate TEXT NOT NULL DEFAULT 'null'; -- JSON
ALTER TABLE enquiries ADD COLUMN follows TEXT NOT NULL DEFAULT ''; -- the reference of the guest's first enquiry of the day
ALTER TABLE enquiries ADD COLUMN checksum INTEGER NOT NULL DEFAULT 0; -- of the fields, to find a repeat; 0 from schema 1
CREATE INDEX enquiries_by_checksum ON enquiries (mailbox, checksum, received_at);

CREATE TABLE messages (
    id           TEXT PRIMARY KEY, -- the idempotency key and Message-ID
    key          TEXT NOT NULL UNIQUE, -- what it is about, so that nothing is told twice
    channel      TEXT NOT NULL,
    recipient    TEXT NOT NULL CHECK (recipient IN ('owner', 'guest')),
    guest        TEXT NOT NULL, -- where a guest's message goes, and where the owner's reply does
    reference    TEXT REFERENCES enquiries (reference) ON DELETE CASCADE, -- NULL if it belongs to no enquiry
    kind         TEXT NOT NULL,
    after_key    TEXT NOT NULL, -- it waits until that message is accepted or refused
    created_at   INTEGER NOT NULL,
    expires_at   INTEGER, -- NULL if it is never too late
    state        TEXT NOT NULL,
    attempts     INTEGER NOT NULL DEFAULT 0,
    next_at      INTEGER, -- NULL once no further try is planned
    ended_at     INTEGER, -- when the provider took it or refused it for good
    awaited_at   INTEGER, -- since when somebody waits for its next try
    forced_at    INTEGER, -- when a repeated post last forced a try
    in_doubt     INTEGER NOT NULL DEFAULT 0, -- the provider may have taken it under this id
    rank         INTEGER NOT NULL DEFAULT 0, -- held messages go in this order
    carrier      TEXT REFERENCES messages (key) ON DELETE SET NULL, -- the message that a held one goes in
    cause        TEXT NOT NULL DEFAULT '',
    subject      TEXT NOT NULL,
    text         TEXT NOT NULL,
    html         TEXT NOT NULL,
    button_label TEXT NOT NULL DEFAULT '',
    button_url   TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX messages_by_reference ON messages (reference, kind);
CREATE INDEX messages_due ON messages (channel, recipient, next_at) WHERE next_at IS NOT NULL;
CREATE INDEX messages_by_age ON messages (channel, recipient, created_at) WHERE next_at IS NOT NULL;
CREATE INDEX messages_unsent ON messages (kind, channel) WHERE next_at IS NOT NULL;
CREATE INDEX messages_ended ON messages (kind, channel, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX messages_awaited ON messages (channel, recipient, awaited_at) WHERE awaited_at IS NOT NULL;
CREATE INDEX messages_held ON messages (rank) WHERE state = 'held' AND carrier IS NULL;
CREATE INDEX messages_carried ON messages (carrier) WHERE carrier IS NOT NULL;

-- An unsent carrier holds the text of what is erased. The others in it wait for the next one.
-- +goose StatementBegin
CREATE TRIGGER carried_erased AFTER DELETE ON messages WHEN old.state = 'held' BEGIN
    DELETE FROM messages WHERE key = old.carrier;
END;
-- +goose StatementEnd

-- The channels whose provider has asked us to stay away.
CREATE TABLE rests (channel TEXT PRIMARY KEY, until INTEGER NOT NULL) STRICT;

ALTER TABLE mails RENAME TO old_mails;

-- A server of schema 1 may still be running on this file. It goes on using `mails`, where it
-- sees only the two kinds that it knows: it would send any other to the guest.
CREATE VIEW mails AS
SELECT rowid AS rowid, id, reference, kind, state, attempts, next_at, cause, subject, text, html
FROM messages WHERE channel = 'mail' AND kind IN ('notice', 'acknowledgement');

-- +goose StatementBegin
CREATE TRIGGER mails_insert INSTEAD OF INSERT ON mails BEGIN
    INSERT INTO messages (id, key, channel, recipient, guest, reference, kind, after_key, created_at, expires_at,
        state, attempts, next_at, ended_at, in_doubt, cause, subject, text, html)
    SELECT new.id, reference || '-' || new.kind, 'mail', iif(new.kind = 'notice', 'owner', 'guest'), email, reference, new.kind,
        iif(new.kind = 'notice', '', reference || '-notice'), received_at, iif(new.kind = 'notice', NULL, received_at + 48 * 3600000),
        new.state, coalesce(new.attempts, 0), new.next_at, iif(new.state IN ('sent', 'undeliverable'), received_at, NULL), 1,
        coalesce(new.cause, ''), new.subject, new.text, new.html
    FROM enquiries WHERE reference = new.reference;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER mails_update INSTEAD OF UPDATE ON mails BEGIN
    UPDATE messages SET state = new.state, attempts = new.attempts, next_at = new.next_at, cause = new.cause,
        text = new.text, html = new.html, awaited_at = NULL, in_doubt = 1,
        ended_at = iif(new.state IN ('sent', 'undeliverable'), unixepoch() * 1000, NULL)
    WHERE id = old.id;
END;
-- +goose StatementEnd

INSERT INTO mails (id, reference, kind, state, attempts, next_at, cause, subject, text, html)
SELECT id, reference, kind, state, attempts, next_at, cause, subject, text, html FROM old_mails ORDER BY rowid;
DROP TABLE old_mails;
