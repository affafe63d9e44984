ARG NODE_IMAGE=docker.io/library/node:22-bookworm-slim
ARG GO_IMAGE=docker.io/library/golang:1.26-bookworm
ARG RUNTIME_IMAGE=docker.io/library/debian:bookworm-slim

FROM ${NODE_IMAGE} AS bundles
WORKDIR /src
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --no-audit --no-fund
COPY . .
RUN npx tsx assets/build.ts && sh deploy/notices.sh npm > /npm-notices.txt

FROM ${GO_IMAGE} AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
COPY --from=bundles /src/assets/dist assets/dist
COPY --from=bundles /npm-notices.txt /
ARG VERSION
RUN CGO_ENABLED=0 go build -tags nodynamic -trimpath -buildvcs=false \
      -ldflags "-s -w -X main.version=${VERSION:-$(sh deploy/version.sh)}" -o /out/usr/local/bin/camp ./cmd/camp \
    && mkdir -p /out/usr/share/doc/camp /empty/data \
    && sh deploy/notices.sh go > /go-notices.txt \
    && cat /go-notices.txt /npm-notices.txt > /out/usr/share/doc/camp/NOTICES.txt

# The binary alone, which holds the time zones. Only clips that are ready for the web are shown.
FROM scratch AS slim
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/ /
COPY --from=build --chown=65532:65532 /empty/ /
# Not ADDR, which would win over a platform's PORT.
ENV PATH=/usr/local/bin DEFAULT_ADDR=:8080 DATA_DIR=/data
USER 65532:65532
# /data is left for the operator to mount: Railway refuses a Dockerfile that declares it.
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=10s CMD ["camp", "health"]
ENTRYPOINT ["camp"]
CMD ["serve"]

# The default: with ffmpeg, which converts the owner's clips, and git, which fetches the owner's folder.
FROM ${RUNTIME_IMAGE} AS full
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates ffmpeg git \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /out/ /
COPY --from=build --chown=65532:65532 /empty/ /
ENV DEFAULT_ADDR=:8080 DATA_DIR=/data
USER 65532:65532
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=10s CMD ["camp", "health"]
ENTRYPOINT ["camp"]
CMD ["serve"]
