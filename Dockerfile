# This file builds two images. The last stage, `full`, is the default. Use `--target slim` for the smaller one.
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

# The slim image has only the binary, which includes the time zones. It has no ffmpeg, so the site shows only clips that
# are already in a format for the web.
FROM scratch AS slim
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/ /
COPY --from=build --chown=65532:65532 /empty/ /
# The image sets DEFAULT_ADDR, because ADDR would override the PORT that a hosting platform sets.
ENV PATH=/usr/local/bin DEFAULT_ADDR=:8080 DATA_DIR=/data
USER 65532:65532
# The operator must mount /data. It is not declared as a volume, because Railway refuses a Dockerfile that does so.
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=10s CMD ["camp", "health"]
ENTRYPOINT ["camp"]
CMD ["serve"]

# The full image adds ffmpeg, which converts the owner's clips, and git, which fetches the owner's folder.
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
