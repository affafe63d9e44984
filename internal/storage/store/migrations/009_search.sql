-- +goose Up
-- The program works out the words by which an enquiry is found, because SQL cannot read phone numbers or drop accents.
DROP TRIGGER search_insert;
DROP TRIGGER search_delete;
DROP TRIGGER search_update;
DROP TABLE search;
ALTER TABLE enquiries DROP COLUMN words;

-- The rowid is the id of the enquiry.
CREATE VIRTUAL TABLE search USING fts5 (words, detail = none, columnsize = 0, tokenize = "ascii tokenchars '_'");
INSERT INTO search (search, rank) VALUES ('secure-delete', 1); -- An erased guest leaves no trace here either.

-- +goose StatementBegin
CREATE TRIGGER search_delete AFTER DELETE ON enquiries BEGIN
    DELETE FROM search WHERE rowid = old.id;
END;
-- +goose StatementEnd

-- The enquiries that the program has still to add to the search index.
CREATE TABLE unindexed_enquiries (id INTEGER PRIMARY KEY REFERENCES enquiries (id) ON DELETE CASCADE) STRICT;
INSERT INTO unindexed_enquiries SELECT id FROM enquiries;

-- When a tent gets another id, one statement changes many enquiries, and does not index them.
-- +goose StatementBegin
CREATE TRIGGER search_outdated AFTER UPDATE OF tent_id, record ON enquiries BEGIN
    INSERT OR IGNORE INTO unindexed_enquiries VALUES (new.id);
END;
-- +goose StatementEnd

-- These serve the filters of the owner's list.
CREATE INDEX enquiries_by_status ON enquiries (status);
CREATE INDEX enquiries_by_arrival ON enquiries (status, arrival, departure);
CREATE INDEX enquiries_with_advance ON enquiries (held_until, arrival, departure)
    WHERE held_until != '' AND status != 'booked';

-- This has all that the screen of results adds up.
CREATE INDEX enquiries_results ON enquiries (received_at, source, status, total) WHERE status != 'junk';
