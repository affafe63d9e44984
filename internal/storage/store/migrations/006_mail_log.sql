-- +goose Up
-- What the daily limits count. A row says nothing of any guest, so it can outlast an erasure.
CREATE TABLE mail_log (kind TEXT NOT NULL, sent_at INTEGER NOT NULL, recipients INTEGER NOT NULL) STRICT;
CREATE INDEX mail_log_by_kind ON mail_log (kind, sent_at);
INSERT INTO mail_log SELECT kind, ended_at, 1 FROM messages WHERE channel = 'mail' AND ended_at IS NOT NULL;

-- The address that a mail is sent from, if that is not the camp's present one.
ALTER TABLE messages ADD COLUMN sender TEXT NOT NULL DEFAULT '';
