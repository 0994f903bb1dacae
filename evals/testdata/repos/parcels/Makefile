.PHONY: run test migrate

run:
	go run ./cmd/parcels config/default.yaml

test:
	go vet ./... && go test -race ./...

migrate:
	goose -dir migrations postgres "$$DATABASE_URL" up
