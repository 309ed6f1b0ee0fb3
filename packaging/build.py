#!/usr/bin/env python3
"""Builds the packages of one system: a .deb and an archive, an installer and an archive, or a disk image."""

import argparse
import os
import platform
import tempfile
from collections.abc import Callable
from pathlib import Path

import linux.package
import macos.package
import unshippable
import windows.package
from workspace import PROGRAMS, Release, copy, metadata, package, run

SYSTEMS: dict[str, Callable[[Release], list[Path]]] = {
    "linux": linux.package.build,
    "windows": windows.package.build,
    "macos": macos.package.build,
}


def main() -> None:
    here = platform.system().lower().replace("darwin", "macos")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binaries", type=Path, metavar="FOLDER", help="use these programs, and build none")
    parser.add_argument("--output", type=Path, metavar="FOLDER", help="by default target/packages")
    parser.add_argument("--system", choices=SYSTEMS, default=here, help="that the programs are for")
    arguments = parser.parse_args()
    if arguments.system not in SYSTEMS or (arguments.system != here and arguments.binaries is None):
        parser.error("a package for another system needs --system and --binaries")

    target = Path(metadata()["target_directory"])
    if arguments.binaries is None:
        run("cargo", "build", "--release", "--locked", *(f"--bin={name}" for name in PROGRAMS))
    suffix = ".exe" if arguments.system == "windows" else ""
    built = [(arguments.binaries or target / "release") / f"{name}{suffix}" for name in PROGRAMS]
    for program in built:
        if not program.is_file():
            parser.error(f"there is no {program}")
    output = (arguments.output or target / "packages").resolve()
    output.mkdir(parents=True, exist_ok=True)
    machine = platform.machine().lower()
    processor = {"amd64": "x86_64", "arm64": "aarch64"}.get(machine, machine)

    # Folders in a package must be open to every user, whoever builds it.
    os.umask(0o022)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        programs = [scratch / "programs" / program.name for program in built]
        for original, program in zip(built, programs):
            copy(original, program, 0o755)
            unshippable.check(program)
        release = Release(package("rackwright")["version"], processor, programs, scratch, output)
        for made in SYSTEMS[arguments.system](release):
            print(made)


if __name__ == "__main__":
    main()
