-- +goose Up
-- The id of the tent that was asked for, which outlasts a change of its name. It is '' where there is none,
-- and NULL in older rows until a server has looked their tents up.
ALTER TABLE enquiries ADD COLUMN tent_id TEXT;
