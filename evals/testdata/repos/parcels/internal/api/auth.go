package api

import (
	"context"
	"crypto/sha256"
	"net/http"

	"example.com/parcels/internal/store"
)

type merchantKey struct{}

func merchantID(r *http.Request) string { return r.Context().Value(merchantKey{}).(string) }

func requireAPIKey(db *store.Store) func(http.Handler) http.Handler {
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			hash := sha256.Sum256([]byte(r.Header.Get("X-API-Key")))
			id, err := db.MerchantByKey(r.Context(), hash[:])
			if err != nil {
				http.Error(w, "unauthorized", http.StatusUnauthorized)
				return
			}
			next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), merchantKey{}, id)))
		})
	}
}
