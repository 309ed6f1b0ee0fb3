#!/usr/bin/env bash
# On Linux: builds the Windows programs and their installer, installs them under Wine, opens the window and exports
# a proposal from it. docs/install.md lists what must be installed first.
#   try.sh [FOLDER_FOR_SCREENSHOTS]
set -euo pipefail
shots=$(realpath -m "${1:-.}")
cd "$(dirname "$0")/../.."
root=$PWD
triple=x86_64-pc-windows-gnu
target=${CARGO_TARGET_DIR:-$root/target}/windows

build=(cargo build --release --locked --target "$triple" --target-dir "$target" --bin rackwright --bin rackwright-cli)
if [ ! -d "$(rustc --print target-libdir --target "$triple")" ]; then
  # Without a standard library for Windows, Cargo builds one from the toolchain's source.
  build=(env RUSTC_BOOTSTRAP=1 "${build[@]}" -Zbuild-std)
fi
CARGO_TARGET_X86_64_PC_WINDOWS_GNU_LINKER=$root/packaging/windows/linker.sh "${build[@]}"
python3 packaging/build.py --system windows --binaries "$target/$triple/release" --output "$target/packages"

work=$(mktemp -d)
server=''
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" LANG=en_US.UTF-8
trap 'wineserver -k || true; kill $server 2>/dev/null || true; rm -rf "$work"' EXIT

fail() {
  echo "wine: $1" >&2
  exit 1
}

wait_for() {
  for _ in $(seq 300); do
    [ -s "$1" ] && return
    sleep 0.2
  done
  fail "$(basename "$1") never appeared"
}

start_display() {
  rm -f "$work/display"
  Xvfb -displayfd 3 -screen 0 1366x768x24 -nolisten tcp "$@" 3>"$work/display" 2>/dev/null &
  server=$!
  wait_for "$work/display"
  DISPLAY=":$(cat "$work/display")"
  export DISPLAY
}

window_named() { timeout 90 xdotool search --sync --onlyvisible --name "$1" | head -1; }

shot() {
  if [ "$shots" != "$root" ]; then
    mkdir -p "$shots"
    import -window root "$shots/$1.png"
  fi
}

start_display
wineboot --init 2>/dev/null
# Wine 8 lacks the library from which Rust takes random numbers. Windows 10 and later have it.
if [ ! -e "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" ]; then
  x86_64-w64-mingw32-gcc -shared -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" -x c - -ladvapi32 <<'END'
#include <stddef.h>
unsigned char SystemFunction036(void *bytes, unsigned long count);
__declspec(dllexport) int ProcessPrng(void *bytes, size_t count) { return SystemFunction036(bytes, count); }
END
fi

wine "$target"/packages/rackwright-*-setup.exe /S
installed=$(dirname "$(find "$WINEPREFIX/drive_c/users" -name rackwright.exe | head -1)")
[ -e "$installed/uninstall.exe" ] || fail "the installer installed nothing"
for program in rackwright rackwright-cli; do
  resources=$(x86_64-w64-mingw32-windres --input-format=coff --output-format=rc "$installed/$program.exe" | tr -d '\0')
  { grep -q ICON <<<"$resources" && grep -q FileVersion <<<"$resources"; } || fail "$program.exe has no icon or no version"
done

cd "$installed"
project=projects/256-gpu-infiniband.ron
wine rackwright-cli.exe export "$project" --output "$(winepath -w "$work/line.pdf")" 2>/dev/null

wine rackwright.exe "$project" &
window=$(window_named ' Rackwright$') || fail "no window opened"
xdotool windowfocus --sync "$window"
sleep 5
shot window
xdotool key ctrl+e
dialog=$(window_named '^Export$') || fail "no file dialog opened"
sleep 2
shot dialog
owner=$(xprop -id "$dialog" WM_TRANSIENT_FOR)
[ "$((${owner##* }))" = "$window" ] || fail "the file dialog does not belong to the window: $owner"
xdotool windowfocus --sync "$dialog" key Home shift+End
xdotool type --delay 40 "$(winepath -w "$work/window.pdf")"
xdotool key Return
wait_for "$work/window.pdf"
qpdf --check "$work/window.pdf" >/dev/null || fail "the PDF is damaged"
cmp "$work/window.pdf" "$work/line.pdf" || fail "the window and the command line wrote different proposals"
cp "$work/window.pdf" "$target/packages/proposal.pdf"

# A display without OpenGL stands in for Remote Desktop.
wineserver -k
kill "$server"
start_display -extension GLX
wine rackwright.exe 2>"$work/refusal" &
window_named '^Rackwright$' >/dev/null || fail "without OpenGL, no message appeared"
sleep 3
shot no-opengl
grep -q "needs OpenGL" "$work/refusal" || fail "without OpenGL, the message does not name the cause"

wineserver -k
wineserver --wait
cd "$work"
wine "$installed/uninstall.exe" /S
wineserver --wait
[ ! -e "$installed/rackwright.exe" ] || fail "the uninstaller left the program"
echo "wine: installed, opened, exported and uninstalled"
