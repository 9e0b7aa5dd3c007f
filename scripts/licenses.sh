#!/usr/bin/env bash
# Copies the licence texts of Go, of CLDR and of every module in the binary into a folder.
set -euo pipefail
into=$(mkdir -p "$1" && cd "$1" && pwd)
cd "$(dirname "$0")/.."

{
	echo "go $(go env GOROOT)"
	echo "unicode-cldr bot/datetime/data"
	go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/handplay | sort -u
} | while read -r module folder; do
	mkdir -p "$into/$module"
	find "$folder/" -maxdepth 2 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' -o -path '*/licenses/*' \) ! -name '*.go' \
		-exec install -m 644 {} "$into/$module/" \;
done
