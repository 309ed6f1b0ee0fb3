#!/usr/bin/env bash
# Exports every example in every language, and has veraPDF check that each file is PDF/A-2b.
#   pdfa.sh FOLDER_WITH_THE_BINARIES
set -euo pipefail
binaries=$(realpath "$1")
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The frozen projects add a logo, a cover and the volume without prices.
for project in projects/*.ron tests/documents/frozen/projects-*/every-field.ron; do
  name=${project//\//-}
  for language in en de es pt-BR; do
    "$binaries/rackwright-cli" export "$project" --lang "$language" --output "$work/${name%.ron}-$language.pdf" &>/dev/null
  done
done
verapdf --flavour 2b --format text --verbose "$work"/*.pdf >"$work/verdicts" || true
files=("$work"/*.pdf)
if [ "$(grep -c '^PASS' "$work/verdicts")" -ne "${#files[@]}" ]; then
  grep -v '^PASS' "$work/verdicts" >&2
  exit 1
fi
echo "veraPDF: all ${#files[@]} proposals are PDF/A-2b"
