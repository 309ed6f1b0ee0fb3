#!/usr/bin/env bash
# Unpacks the .deb and the archive outside the checkout, and exports a proposal with each.
#   try.sh FOLDER_WITH_THE_PACKAGES FOLDER_WITH_THE_BINARIES
set -euo pipefail
packages=$(realpath "$1")
binaries=$(realpath "$2")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

mkdir archive
dpkg-deb --extract "$packages"/rackwright_*.deb deb
tar --extract --file "$packages"/rackwright-*-linux-*.tar.gz --directory archive --strip-components 1

for prefix in deb/usr archive; do
  documents=$prefix/share/doc/rackwright
  "$prefix/bin/rackwright" --version
  test -s "$documents/third-party-notices.txt"
  arguments=(export "$documents/projects/256-gpu-infiniband.ron" --date 2027-03-01 --output)
  "$prefix/bin/rackwright-cli" "${arguments[@]}" packaged.pdf
  "$binaries/rackwright-cli" "${arguments[@]}" built.pdf
  cmp packaged.pdf built.pdf
done
echo "packages: both export the same proposal as the programs that they were made from"
