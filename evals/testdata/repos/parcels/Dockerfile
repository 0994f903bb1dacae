FROM golang:1.23 AS build
WORKDIR /src
COPY . .
RUN CGO_ENABLED=0 go build -o /parcels ./cmd/parcels

FROM gcr.io/distroless/static
COPY --from=build /parcels /parcels
COPY config /config
ENTRYPOINT ["/parcels", "/config/default.yaml", "/config/production.yaml"]
