-- +goose Up
CREATE TABLE scans (
    id bigserial PRIMARY KEY,
    shipment_id uuid NOT NULL REFERENCES shipments,
    segment text NOT NULL, -- the leg of the route: pickup, linehaul or last_mile
    status text NOT NULL,
    scanned_at timestamptz NOT NULL DEFAULT now()
);

-- +goose Down
DROP TABLE scans;
