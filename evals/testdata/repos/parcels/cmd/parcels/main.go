package main

import (
	"context"
	"log/slog"
	"net/http"
	"os"

	"example.com/parcels/internal/api"
	"example.com/parcels/internal/config"
	"example.com/parcels/internal/events"
	"example.com/parcels/internal/store"
)

func main() {
	if err := run(); err != nil {
		slog.Error("stopped", "err", err)
		os.Exit(1)
	}
}

func run() error {
	cfg, err := config.Load(os.Args[1:]...)
	if err != nil {
		return err
	}
	if cfg.LogFormat == "json" {
		slog.SetDefault(slog.New(slog.NewJSONHandler(os.Stderr, nil)))
	}
	db, err := store.Open(context.Background(), os.Getenv("DATABASE_URL"))
	if err != nil {
		return err
	}
	bus, err := events.Connect(os.Getenv("NATS_URL"))
	if err != nil {
		return err
	}
	srv := http.Server{Addr: cfg.Listen, ReadTimeout: cfg.ReadTimeout, Handler: api.Routes(db, bus)}
	return srv.ListenAndServe()
}
