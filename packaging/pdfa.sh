#!/usr/bin/env bash
# Exports every example in every language, and has veraPDF check that each file is PDF/A-2b.
#   pdfa.sh FOLDER_WITH_THE_BINARIES
set -euo pipefail
binaries=$(realpath "$1")
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The frozen project adds a logo and a cover.
for project in projects/*.ron tests/documents/frozen/projects-2/every-field.ron; do
  name=${project//\//-}
  for language in en de es pt-BR; do
    "$binaries/rackwright-cli" export "$project" --lang "$language" --output "$work/${name%.ron}-$language.pdf" &>"$work/log" ||
      { cat "$work/log" >&2 && exit 1; }
  done
done
verapdf --flavour 2b --format text --verbose "$work"/*.pdf >"$work/verdicts" || true
files=("$work"/*.pdf)
if [ "$(grep -c '^PASS' "$work/verdicts")" -ne "${#files[@]}" ]; then
  grep -v '^PASS' "$work/verdicts" >&2
  exit 1
fi
echo "veraPDF: all ${#files[@]} proposals are PDF/A-2b"
