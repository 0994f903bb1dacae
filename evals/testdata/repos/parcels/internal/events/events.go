package events

import (
	"context"
	"log/slog"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

type Bus struct{ js jetstream.JetStream }

func Connect(url string) (*Bus, error) {
	nc, err := nats.Connect(url)
	if err != nil {
		return nil, err
	}
	js, err := jetstream.New(nc)
	return &Bus{js}, err
}

func (b *Bus) Scanned(ctx context.Context, shipment, status string) {
	if _, err := b.js.Publish(ctx, subjectFor(status), []byte(shipment)); err != nil {
		slog.Error("publish scan", "shipment", shipment, "err", err)
	}
}

func subjectFor(status string) string { return "parcels.scanned." + status }
