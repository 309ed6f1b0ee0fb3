#!/usr/bin/env bash
# Plays the main job in a real window under Xvfb, and checks the PDF against the report.
#   real-window.sh FOLDER_WITH_THE_BINARIES
set -euo pipefail
binaries=$(realpath "$1")
work=$(mktemp -d)
server='' window_process=''
trap 'kill $window_process $server 2>/dev/null || true; rm -rf "$work"' EXIT

fail() {
  echo "real window: $1" >&2
  cat "$work/window.log" >&2 || true
  exit 1
}

wait_for() {
  for _ in $(seq 300); do
    [ -s "$1" ] && return
    sleep 0.2
  done
  fail "$(basename "$1") never appeared"
}

# Without a display there must be a plain message, and no panic.
status=0
env -u DISPLAY -u WAYLAND_DISPLAY LANGUAGE=en "$binaries/rackwright" 2>"$work/window.log" || status=$?
{ [ "$status" -eq 2 ] && grep -q "needs a graphical display" "$work/window.log"; } || fail "no message without a display"

Xvfb -displayfd 3 -screen 0 1366x768x24 -nolisten tcp 3>"$work/display" 2>/dev/null &
server=$!
wait_for "$work/display"
unset WAYLAND_DISPLAY
DISPLAY=":$(cat "$work/display")"
export DISPLAY LANGUAGE=en WINIT_X11_SCALE_FACTOR=1 RACKWRIGHT_TYPED_PATHS=1 XDG_CONFIG_HOME="$work" XDG_DATA_HOME="$work"
"$binaries/rackwright" >"$work/window.log" 2>&1 &
window_process=$!
window=$(timeout 60 xdotool search --sync --onlyvisible --pid "$window_process" | head -1) || fail "no window opened"
# With no window manager, keys arrive only after an explicit focus.
xdotool windowmove "$window" 0 0 windowsize "$window" 1366 768 windowfocus --sync "$window"
sleep 3

# Each input needs a frame of its own, and software rendering is slow.
input() {
  xdotool "$@"
  sleep 0.6
}

drag() {
  input mousemove "$1" "$2"
  input mousedown 1
  input mousemove $((($1 + $3) / 2)) $((($2 + $4) / 2))
  input mousemove "$3" "$4"
  input mouseup 1
}

type_over() {
  input key ctrl+a
  input type --delay 40 "$1"
}

# Finds a part, and drags the palette's first row to a place.
drop() {
  input key ctrl+f
  type_over "$1"
  drag 120 368 "$2" "$3"
}

choose() {
  sleep 1
  type_over "$1"
  input key Return
  wait_for "$1"
}

input key ctrl+n
drop generic-2u 600 480
drop l40s 640 550
drop l40s 640 550
drop connectx-7-400g 640 550
drop qm9700 620 270
# From the handle on the server's top edge to the switch.
drag 646 461 620 290
input key ctrl+s
choose "$work/design.ron"
input key ctrl+e
# Renting two L40S is cheaper, and the window says so. Its first button exports anyway.
sleep 1
input key Tab
input key Return
choose "$work/proposal.pdf"
kill -0 "$window_process" || fail "the window has gone"

"$binaries/rackwright-cli" report "$work/design.ron" --json >"$work/report.json" || fail "the design has errors"
jq -e '.gpus == 2 and .networks.compute.leaves == 1 and .networks.compute.node_links == 1' "$work/report.json" >/dev/null ||
  fail "the saved design is not the one that was drawn: $(cat "$work/report.json")"

qpdf --check "$work/proposal.pdf" >/dev/null || fail "the PDF is damaged"
text=$(pdftotext "$work/proposal.pdf" - | tr -s '[:space:]' ' ' | tr -d ',')
kilowatts() { LC_ALL=C printf '%.2f kW' "$(jq "$1 / 1000" "$work/report.json")" | sed -E 's/\.?0+ kW/ kW/'; }
expected=(
  "$(kilowatts .power.max_w)" "$(kilowatts .power.typical_w)" "$(jq -r .price.total "$work/report.json")"
  "L40S" "ConnectX-7" "QM9700" "1 × 400G"
)
for figure in "${expected[@]}"; do
  grep -qF -- "$figure" <<<"$text" || fail "the PDF does not say \"$figure\""
done
echo "real window: the PDF agrees with the report"
