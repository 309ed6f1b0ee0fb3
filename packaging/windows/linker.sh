#!/bin/sh
# printpdf also builds a library for other languages, which exports more names than a DLL can hold.
exec x86_64-w64-mingw32-gcc "$@" -Wl,--exclude-all-symbols
