#!/usr/bin/env bash
# Runs the tests of games and store, and a console match, on ARM under qemu-user
# (on Debian: apt-get install qemu-user).
#
#   scripts/test-arm.sh          arm and arm64
#   scripts/test-arm.sh arm      only that one
set -euo pipefail
cd "$(dirname "$0")/.."

architectures=("$@")
if (($# == 0)); then architectures=(arm arm64); fi
declare -A emulators=([arm]=qemu-arm [arm64]=qemu-aarch64)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CGO_ENABLED=0 GOOS=linux GOARM=6 # as scripts/release.sh builds

for arch in "${architectures[@]}"; do
	emulator=${emulators[$arch]:?is not arm or arm64}
	echo "== $arch"
	GOARCH=$arch go test -short -vet=off -exec "$emulator" -skip TestFullDisk ./games/... ./store/...
	# An emulated test cannot start itself again, so this one's child is started here.
	HANDPLAY_TEST_FULL_DISK=1 GOARCH=$arch go test -vet=off -exec "$emulator" -run TestFullDisk ./store/bolt

	mkdir "$scratch/$arch"
	GOARCH=$arch go build -o "$scratch/$arch/handplay" ./cmd/handplay
	(
		cd "$scratch/$arch"
		# The match carries over a restart, and its result reaches a backup.
		printf '%s\n' 'alice: /hands challenge @bob duel hp=1' 'bob: [Accept]' 'alice: [thumb]' | "$emulator" ./handplay console >/dev/null
		printf '%s\n' 'bob: [block]' | "$emulator" ./handplay console | grep -F '[Rematch]'
		mv handplay-console.db handplay.db
		"$emulator" ./handplay backup backup.db | grep -F '2 players and 1 result'
	)
done
