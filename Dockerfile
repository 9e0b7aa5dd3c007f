FROM golang:1.26-bookworm AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /out/handplay ./cmd/handplay \
    && scripts/licenses.sh /out/licenses && mkdir /out/data

FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /out/handplay /usr/local/bin/handplay
COPY LICENSE NOTICE /usr/share/doc/handplay/
COPY --from=build /out/licenses /usr/share/doc/handplay/licenses
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
# The store, and config.yaml if there is one, are found here.
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=5s --start-period=2m CMD ["/usr/local/bin/handplay", "health"]
ENTRYPOINT ["/usr/local/bin/handplay"]
CMD ["serve"]
