-- +goose Up
-- The enquiries whose erasure has begun. A row goes when the last copy of its enquiry has gone.
CREATE TABLE erasures (reference TEXT PRIMARY KEY) STRICT;

-- The addresses that a guest gave before they corrected one that was refused, as a JSON list.
ALTER TABLE enquiries ADD COLUMN former_emails TEXT NOT NULL DEFAULT '[]';
CREATE INDEX enquiries_corrected ON enquiries (id) WHERE former_emails != '[]';

DROP TRIGGER search_update;
-- +goose StatementBegin
CREATE TRIGGER search_update AFTER UPDATE OF name, email, phone, checkin, tent, source, note, message ON enquiries BEGIN
    INSERT INTO search (search, rowid, words) VALUES ('delete', old.id, old.words);
    INSERT INTO search (rowid, words) VALUES (new.id, new.words);
END;
-- +goose StatementEnd
