package store

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

type Store struct{ pool *pgxpool.Pool }

type Shipment struct {
	ID     string `json:"id"`
	Status string `json:"status"`
}

func Open(ctx context.Context, url string) (*Store, error) {
	pool, err := pgxpool.New(ctx, url)
	return &Store{pool}, err
}

func (s *Store) MerchantByKey(ctx context.Context, hash []byte) (id string, err error) {
	err = s.pool.QueryRow(ctx, `SELECT id FROM merchants WHERE api_key_hash = $1`, hash).Scan(&id)
	return id, err
}

func (s *Store) Shipments(ctx context.Context, merchant string) ([]Shipment, error) {
	rows, err := s.pool.Query(ctx, `SELECT id, status FROM shipments WHERE merchant_id = $1`, merchant)
	if err != nil {
		return nil, err
	}
	return pgx.CollectRows(rows, pgx.RowToStructByPos[Shipment])
}

func (s *Store) AddScan(ctx context.Context, merchant, id, segment, status string) error {
	var scan int64
	return s.pool.QueryRow(ctx, `
		WITH s AS (UPDATE shipments SET status = $4 WHERE merchant_id = $1 AND id = $2 RETURNING id)
		INSERT INTO scans (shipment_id, segment, status) SELECT id, $3, $4 FROM s RETURNING id`,
		merchant, id, segment, status).Scan(&scan)
}
