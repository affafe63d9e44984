-- +goose Up
-- It is empty for a legacy enquiry, and for one that gave only the number of all guests.
ALTER TABLE enquiries ADD COLUMN adults TEXT NOT NULL DEFAULT '';
