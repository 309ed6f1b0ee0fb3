#!/usr/bin/env python3
"""Fails if a program written against a release would no longer compile.

cargo-semver-checks finds what was removed or closed. It does not compare types, so this script does that itself.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

RELEASES: list[str] = ["856c4acf09b8e6e04395b07a82b753d2d1db1c66"]
CHECKER_VERSION: str = "0.51.0"
CRATES: list[str] = ["rackwright"] + [
    f"rackwright-{name}" for name in ("catalog", "predict", "engine", "present", "files", "proposal")
]
ROOT: Path = Path(__file__).resolve().parent.parent
WORK: Path = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve() / "api"

Rustdoc = dict[str, Any]


def checker() -> Path:
    """Installs cargo-semver-checks once for each user, since it takes minutes to build."""
    home = Path.home() / ".cache" / f"cargo-semver-checks-{CHECKER_VERSION}"
    program = home / "bin" / "cargo-semver-checks"
    if not program.exists():
        flags = ["--debug", "--config", "profile.dev.debug=false", "--locked", "--root", str(home)]
        subprocess.run(["cargo", "install", *flags, f"cargo-semver-checks@{CHECKER_VERSION}"], check=True)
    return program


def describe(source: Path) -> dict[str, Rustdoc]:
    """Rustdoc's JSON for each crate, built with the source's own lock file."""
    flags = "-Z unstable-options --output-format=json --document-private-items --document-hidden-items --cap-lints=allow"
    packages = [word for crate in CRATES for word in ("-p", crate)]
    files = {crate: WORK / "doc" / f"{crate.replace('-', '_')}.json" for crate in CRATES}
    # Every source writes to the same files, and Cargo would take another's for up to date.
    for file in files.values():
        file.unlink(missing_ok=True)
    subprocess.run(["cargo", "clean", "--quiet", "--target-dir", str(WORK), *packages], cwd=source, check=True)
    subprocess.run(
        ["cargo", "doc", "--quiet", "--locked", "--no-deps", "--lib", "--target-dir", str(WORK), *packages],
        cwd=source,
        env=os.environ | {"RUSTC_BOOTSTRAP": "1", "RUSTDOCFLAGS": flags},
        check=True,
    )
    return {crate: json.loads(file.read_text()) for crate, file in files.items()}


def released(commit: str) -> dict[str, Rustdoc]:
    source = WORK / commit
    source.mkdir(parents=True, exist_ok=True)
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, capture_output=True)
    subprocess.run(["tar", "-x", "-C", str(source)], input=archive.stdout, check=True)
    return describe(source)


def is_hiding(attribute: Any) -> bool:
    return "doc(hidden)" in json.dumps(attribute)


def reveal(crate: Rustdoc) -> None:
    """Hiding a released item breaks nothing, but the checker would count it as gone and look no further."""
    for item in crate["index"].values():
        item["attrs"] = [attribute for attribute in item["attrs"] if not is_hiding(attribute)]


def spelled(node: Any) -> Any:
    """A type without what may differ between builds: ids, the modules in its paths, and the names of arguments."""
    if isinstance(node, list):
        return [spelled(each) for each in node]
    if not isinstance(node, dict):
        return node
    plain = {key: spelled(value) for key, value in node.items() if key != "id"}
    if isinstance(plain.get("path"), str):
        plain["path"] = plain["path"].split("::")[-1]
    if "is_c_variadic" in plain:
        plain["inputs"] = [kind for _, kind in plain["inputs"]]
    return plain


def signatures(crate: Rustdoc, number: int, path: str = "") -> Iterator[tuple[str, Any]]:
    """The type of every shown field, constant and function under an item, by its public path."""
    item = crate["index"].get(str(number))
    if not item or item["visibility"] not in ("public", "default") or any(map(is_hiding, item["attrs"])):
        return
    ((kind, inner),) = item["inner"].items()
    name = f"{path}::{item['name']}"
    members: list[int | None] = []
    if kind == "use" and inner["is_glob"]:
        module = crate["index"].get(str(inner["id"]), {}).get("inner", {}).get("module", {})
        name, members = path, module.get("items", [])
    elif kind == "use":
        name, members = path, [inner["id"]]
    elif kind == "impl":
        name, members = path, [] if inner["trait"] else inner["items"]
    elif kind in ("module", "trait"):
        members = inner["items"]
    elif kind == "enum":
        members = inner["variants"] + inner["impls"]
    elif kind in ("struct", "variant"):
        fields = next(iter(inner["kind"].values())) if isinstance(inner["kind"], dict) else []
        members = (fields["fields"] if isinstance(fields, dict) else fields) + inner.get("impls", [])
    elif kind == "struct_field":
        yield name, spelled(inner)
    elif kind in ("function", "constant", "assoc_const", "type_alias"):
        yield name, spelled(inner.get("sig") or inner["type"])
    for member in members:
        if member is not None:
            yield from signatures(crate, member, name)


def keeps_promise(name: str, old: Rustdoc, new: Rustdoc) -> bool:
    promised, now = dict(signatures(old, old["root"])), dict(signatures(new, new["root"]))
    changed = [path for path, signature in promised.items() if now.get(path) != signature]
    print(f"{name}: {len(promised)} released signatures, {len(changed)} changed", *changed, sep="\n  ", flush=True)
    files = [WORK / "baseline.json", WORK / "current.json"]
    for file, crate in zip(files, (old, new)):
        file.write_text(json.dumps(crate))
    arguments = ["--baseline-rustdoc", str(files[0]), "--current-rustdoc", str(files[1]), "--release-type", "minor"]
    return subprocess.run([checker(), "semver-checks", *arguments]).returncode == 0 and not changed


def main() -> int:
    today = describe(ROOT)
    for crate in today.values():
        reveal(crate)
    results = [keeps_promise(name, old, today[name]) for commit in RELEASES for name, old in released(commit).items()]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
