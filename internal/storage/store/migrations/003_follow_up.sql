-- +goose Up
DROP VIEW mails; -- and its triggers with it

ALTER TABLE enquiries ADD COLUMN children TEXT NOT NULL DEFAULT ''; -- their ages, as typed
ALTER TABLE enquiries ADD COLUMN tents TEXT NOT NULL DEFAULT '';
ALTER TABLE enquiries ADD COLUMN source TEXT NOT NULL DEFAULT '';
ALTER TABLE enquiries ADD COLUMN status TEXT NOT NULL DEFAULT 'waiting';
ALTER TABLE enquiries ADD COLUMN note TEXT NOT NULL DEFAULT '';
CREATE INDEX enquiries_waiting ON enquiries (status = 'waiting', id);

-- What the owner can search for. A phone number is found by its last ten digits, however it was spaced.
ALTER TABLE enquiries ADD COLUMN words TEXT GENERATED ALWAYS AS (concat_ws(' ',
    reference, name, email, phone, substr(replace(replace(replace(phone, ' ', ''), '-', ''), '+', ''), -10),
    checkin, tent, source, note, substr(message, 1, 1000))) VIRTUAL;
CREATE VIRTUAL TABLE search USING fts5 (words, content = enquiries, content_rowid = id, detail = none,
    tokenize = "unicode61 remove_diacritics 2 categories 'L* N* M*'");
INSERT INTO search (search, rank) VALUES ('secure-delete', 1); -- an erased guest leaves no trace here either
INSERT INTO search (search) VALUES ('rebuild');

-- +goose StatementBegin
CREATE TRIGGER search_insert AFTER INSERT ON enquiries BEGIN
    INSERT INTO search (rowid, words) VALUES (new.id, new.words);
END;
CREATE TRIGGER search_delete AFTER DELETE ON enquiries BEGIN
    INSERT INTO search (search, rowid, words) VALUES ('delete', old.id, old.words);
END;
CREATE TRIGGER search_update AFTER UPDATE OF note ON enquiries BEGIN
    INSERT INTO search (search, rowid, words) VALUES ('delete', old.id, old.words);
    INSERT INTO search (rowid, words) VALUES (new.id, new.words);
END;
-- +goose StatementEnd
