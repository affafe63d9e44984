-- +goose Up
-- What the owner has recorded about an enquiry, as JSON: the stay, the advance, the payments and who changed what.
ALTER TABLE enquiries ADD COLUMN record TEXT NOT NULL DEFAULT '{}';

-- The secret part of the address of the guest's own page. It has 128 random bits.
ALTER TABLE enquiries ADD COLUMN token TEXT NOT NULL DEFAULT '';

-- These four columns repeat what the others say, so that an index can find it. Every write of a row sets them.
ALTER TABLE enquiries ADD COLUMN arrival TEXT NOT NULL DEFAULT ''; -- The owner's check-in, or else the guest's.
ALTER TABLE enquiries ADD COLUMN departure TEXT NOT NULL DEFAULT ''; -- It is '' unless the stay has a night.
ALTER TABLE enquiries ADD COLUMN total INTEGER; -- It is NULL until the stay has one price.
ALTER TABLE enquiries ADD COLUMN held_until TEXT NOT NULL DEFAULT ''; -- The last day on which it holds its tents.

UPDATE enquiries SET
    token = lower(hex(randomblob(16))),
    arrival = checkin,
    departure = iif(checkin != '' AND checkout > checkin, checkout, ''),
    total = iif(
        json_array_length(estimate) = 1 AND (tent_id != '' OR lower(tent) = lower(estimate ->> '$[0].tent')),
        estimate ->> '$[0].total',
        NULL
    ),
    held_until = iif(status = 'booked', '9999-12-31', '');

CREATE INDEX enquiries_by_token ON enquiries (token);
CREATE INDEX enquiries_held ON enquiries (departure, arrival, held_until) WHERE held_until != '';
