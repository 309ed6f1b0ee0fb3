"""What every package is made from."""

import json
import shutil
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PACKAGING = ROOT / "packaging"
ICON = ROOT / "assets/icon.png"
NOTICES = ROOT / "assets/third-party-notices.txt"
PROGRAMS = ("rackwright", "rackwright-cli")


@dataclass(frozen=True)
class Release:
    version: str
    #: As Rust names it: `x86_64` or `aarch64`.
    processor: str
    #: The window's executable, then the command line's.
    programs: list[Path]
    #: Removed afterwards.
    scratch: Path
    output: Path

    def name(self, system: str) -> str:
        return f"rackwright-{self.version}-{system}-{self.processor}"


def run(*command: str | Path, folder: Path = ROOT) -> str:
    """Returns what the command printed, and ends the script if it fails."""
    try:
        done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8", check=True)
    except FileNotFoundError:
        raise SystemExit(f"error: {command[0]} is not installed") from None
    except subprocess.CalledProcessError as error:
        raise SystemExit(f"error: {command[0]} failed with status {error.returncode}") from None
    return done.stdout


@cache
def metadata() -> dict[str, Any]:
    described: dict[str, Any] = json.loads(run("cargo", "metadata", "--format-version=1", "--locked"))
    return described


def package(name: str) -> dict[str, Any]:
    packages: list[dict[str, Any]] = metadata()["packages"]
    return next(package for package in packages if package["name"] == name)


def copy(source: Path, target: Path, mode: int = 0o644) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
    target.chmod(mode)


def copy_programs(release: Release, folder: Path) -> None:
    for program in release.programs:
        copy(program, folder / program.name, 0o755)


def copy_documents(folder: Path) -> None:
    """The licences, the manual and the examples."""
    for file in (ROOT / "README.md", ROOT / "LICENSE-MIT", ROOT / "LICENSE-APACHE", NOTICES):
        copy(file, folder / file.name)
    for file in (*ROOT.glob("docs/**/*.*"), *ROOT.glob("projects/*.ron")):
        copy(file, folder / file.relative_to(ROOT))
