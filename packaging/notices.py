#!/usr/bin/env python3
"""Writes assets/third-party-notices.txt: the licences of whatever is inside the programs, on any system."""

import argparse
import re
import textwrap
from collections import defaultdict
from pathlib import Path
from typing import Any

from workspace import NOTICES, PROGRAMS, ROOT, metadata, run

TARGETS = ("x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin")
APACHE = "Apache-2.0"
#: Where there is a choice, the first of these is taken. Any other licence stops the script, for somebody to read.
ACCEPTED = (APACHE, "MIT", "BSD-3-Clause", "BSD-2-Clause", "0BSD", "ISC", "Zlib", "BSL-1.0", "Unicode-3.0", "MPL-2.0")
#: In characters, so that the About dialog need not wrap.
WIDTH = 100
INTRODUCTION = """\
Rackwright's programs contain the fonts, the colour profile and the Rust libraries below, and Rust's standard library (Apache-2.0). The list
covers Linux, Windows and macOS together. Where a library offers a choice of licences, the one that is taken is named.
No library was modified, and the source of each is at https://crates.io/crates/NAME/VERSION."""


def linked() -> list[dict[str, Any]]:
    flags = [*(f"--package={name}" for name in PROGRAMS), *(f"--target={target}" for target in TARGETS)]
    tree = run("cargo", "tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none", *flags)
    used = set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE))
    crates = [
        crate for crate in metadata()["packages"] if crate["source"] and (crate["name"], crate["version"]) in used
    ]
    return sorted(crates, key=lambda crate: (crate["name"], crate["version"]))


def taken(crate: dict[str, Any]) -> list[str]:
    """One licence from each term of an expression such as `(MIT OR Apache-2.0) AND Unicode-3.0`."""
    licences = []
    for term in (crate["license"] or "").split(" AND "):
        offered = [name.strip("() ") for name in re.split(r" OR |/", term)]
        licence = next((name for name in ACCEPTED if name in offered), None)
        if licence is None:
            raise SystemExit(f"error: {crate['name']} is under {crate['license']}, which is not accepted")
        licences.append(licence)
    return licences


def own_texts(crate: dict[str, Any], licences: list[str]) -> list[str]:
    """The crate's own files, apart from the Apache License, which is printed once."""
    folder = Path(crate["manifest_path"]).parent
    pattern = "notice" if licences == [APACHE] else "notice|licen[cs]e|copying|copyright"
    paths = [
        path for path in sorted(folder.iterdir(), key=lambda path: path.name) if re.match(pattern, path.name.lower())
    ]
    files = [file for path in paths for file in (sorted(path.iterdir()) if path.is_dir() else [path])]
    found = [tidy(file) for file in files]
    return [text for text in found if "TERMS AND CONDITIONS FOR USE, REPRODUCTION" not in text]


def texts(crate: dict[str, Any], licences: list[str], siblings: list[dict[str, Any]]) -> list[str]:
    found = own_texts(crate, licences)
    if found or licences == [APACHE]:
        return found
    # Some crates name their licence and pack no copy of it, though another from the same repository may.
    for sibling in siblings:
        if crate["repository"] and (sibling["repository"], sibling["license"]) == (
            crate["repository"],
            crate["license"],
        ):
            if found := own_texts(sibling, licences):
                return found
    authors = (
        ", ".join(re.sub(r"\s*<.*>", "", author) for author in crate["authors"]) or f"the authors of {crate['name']}"
    )
    return [f"Copyright (c) {authors}\n\n{standard(licence)}" for licence in licences if licence != APACHE]


def standard(licence: str) -> str:
    if licence != "MIT":
        return f"Licensed under {licence}: https://spdx.org/licenses/{licence}.html"
    own = tidy(ROOT / "LICENSE-MIT")
    return own[own.index("Permission is hereby granted") :]


def tidy(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace").expandtabs(4).strip("\n\ufeff")


def section(title: str, text: str) -> str:
    lines = ["=" * 60, title, "=" * 60, "", *text.splitlines()]
    wrapped = (textwrap.fill(line.rstrip(), WIDTH, break_on_hyphens=False) for line in lines)
    return "\n".join(wrapped).rstrip() + "\n"


def notices() -> str:
    listed = []
    users: dict[str, list[str]] = defaultdict(list)
    spellings: dict[str, str] = {}
    crates = linked()
    for crate in crates:
        licences = taken(crate)
        listed.append(f"{crate['name']} {crate['version']}: {' and '.join(licences)}")
        for text in texts(crate, licences, crates):
            # Texts that differ only in their line breaks are printed once.
            users[spellings.setdefault(" ".join(text.split()), text)].append(crate["name"])
    fonts = sorted(ROOT.glob("assets/fonts/LICENSE-*.txt"))
    sections = [
        section("Third-party notices", " ".join(INTRODUCTION.split()) + "\n\n" + "\n".join(listed)),
        *(section(f"The {file.stem.removeprefix('LICENSE-')} font", tidy(file)) for file in fonts),
        section("The sRGB colour profile", tidy(ROOT / "assets/colour/LICENSE-sRGB.txt")),
        section("Every library under Apache-2.0", tidy(ROOT / "LICENSE-APACHE")),
        *(section(", ".join(dict.fromkeys(names)), text) for text, names in users.items()),
    ]
    return "\n".join(sections)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if the file is out of date")
    checking, text = parser.parse_args().check, notices()
    if not checking:
        NOTICES.write_text(text, encoding="utf-8", newline="\n")
    elif NOTICES.read_text(encoding="utf-8") != text:
        raise SystemExit("error: the third-party notices are out of date; run packaging/notices.py")


if __name__ == "__main__":
    main()
