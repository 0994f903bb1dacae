package api

import (
	"encoding/json"
	"net/http"

	"github.com/go-chi/chi/v5"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"example.com/parcels/internal/events"
	"example.com/parcels/internal/store"
)

func Routes(db *store.Store, bus *events.Bus) http.Handler {
	r := chi.NewRouter()
	r.Handle("/metrics", promhttp.Handler())
	r.Route("/v1", func(r chi.Router) {
		r.Use(requireAPIKey(db))
		r.Get("/shipments", func(w http.ResponseWriter, r *http.Request) {
			list, err := db.Shipments(r.Context(), merchantID(r))
			if err != nil {
				http.Error(w, "internal error", http.StatusInternalServerError)
				return
			}
			json.NewEncoder(w).Encode(list)
		})
		r.Post("/shipments/{id}/scans", func(w http.ResponseWriter, r *http.Request) {
			id, status := chi.URLParam(r, "id"), r.FormValue("status")
			if err := db.AddScan(r.Context(), merchantID(r), id, r.FormValue("segment"), status); err != nil {
				http.Error(w, "scan not recorded", http.StatusBadRequest)
				return
			}
			bus.Scanned(r.Context(), id, status)
			w.WriteHeader(http.StatusCreated)
		})
	})
	return r
}
