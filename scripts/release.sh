#!/usr/bin/env bash
# Builds release archives and their checksums.
#
#   scripts/release.sh                    every target
#   scripts/release.sh linux/amd64 ...    only those
#
# VERSION overrides the version that git describes, and DIST the folder, dist.
set -euo pipefail
cd "$(dirname "$0")/.."

version=${VERSION:-$(git describe --tags --always --dirty)}
targets=("$@")
if (($# == 0)); then targets=({linux,darwin,windows}/{amd64,arm64} linux/arm); fi

# A release has no missing or stale translation.
go run ./cmd/translations >&2

mkdir -p "${DIST:-dist}"
dist=$(cd "${DIST:-dist}" && pwd)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

for target in "${targets[@]}"; do
	if [[ $target != */* ]]; then
		echo "$target is not a target; write OS/ARCH, such as linux/amd64" >&2
		exit 2
	fi
	os=${target%/*} arch=${target#*/}
	name=handplay_${version}_${os}_$arch
	mkdir "$stage/$name"
	# ARMv6 runs on every Raspberry Pi, the Zero included.
	CGO_ENABLED=0 GOARM=6 GOOS=$os GOARCH=$arch go build -trimpath -ldflags "-s -w -X main.version=$version" \
		-o "$stage/$name/" ./cmd/handplay
	cp -R LICENSE NOTICE README.md CHANGELOG.md config.example.yaml docs "$stage/$name/"
	GOOS=$os GOARCH=$arch scripts/licenses.sh "$stage/$name/licenses"
	mkdir "$stage/$name/deploy"
	cp deploy/handplay.service "$stage/$name/deploy/" # by name, as deploy/.env holds secrets
	if [[ $os == windows ]]; then
		archive=$dist/$name.zip
		rm -f "$archive"
		(cd "$stage" && zip -qr "$archive" "$name")
	else
		archive=$dist/$name.tar.gz
		tar -C "$stage" -czf "$archive" "$name"
	fi
	echo "$archive"
done

cd "$dist"
shasum -a 256 "handplay_${version}_"* >SHA256SUMS
echo "$dist/SHA256SUMS"
