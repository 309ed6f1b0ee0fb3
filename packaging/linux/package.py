"""A .deb, and an archive that runs wherever it is unpacked."""

import os
import tarfile
from pathlib import Path

from workspace import ICON, PACKAGING, Release, copy, copy_documents, copy_programs, run

HERE = PACKAGING / "linux"
#: The window loads these as it starts, so the linker does not know of them.
LOADED = "libgl1, libegl1, libx11-6, libx11-xcb1, libxcursor1, libxi6, libxkbcommon0, libxkbcommon-x11-0"


def build(release: Release) -> list[Path]:
    return [debian(release), archive(release)]


def lay_out(release: Release, prefix: Path) -> None:
    copy_programs(release, prefix / "bin")
    copy_documents(prefix / "share/doc/rackwright")
    copy(HERE / "rackwright.desktop", prefix / "share/applications/rackwright.desktop")
    copy(HERE / "rackwright.xml", prefix / "share/mime/packages/rackwright.xml")
    copy(ICON, prefix / "share/icons/hicolor/256x256/apps/rackwright.png")


def linked_libraries(release: Release, root: Path) -> str:
    # dpkg-shlibdeps only runs beside a control file, even an empty one.
    (root.parent / "control").touch()
    found = run("dpkg-shlibdeps", "-O", *sorted(root.glob("usr/bin/*")), folder=release.scratch)
    return found.strip().removeprefix("shlibs:Depends=")


def debian(release: Release) -> Path:
    root = release.scratch / "debian/rackwright"
    (root / "DEBIAN").mkdir(parents=True)
    lay_out(release, root / "usr")
    copy(HERE / "copyright", root / "usr/share/doc/rackwright/copyright")
    # Debian sorts a tilde before the release that it leads to.
    version, architecture = release.version.replace("-", "~"), run("dpkg", "--print-architecture").strip()
    control = (
        (HERE / "control")
        .read_text(encoding="utf-8")
        .format(
            version=version,
            architecture=architecture,
            maintainer=os.environ.get("DEBEMAIL", "Rackwright <rackwright@example.invalid>"),
            size=sum(file.stat().st_size for file in root.rglob("*")) // 1024,
            depends=f"{linked_libraries(release, root)}, {LOADED}",
        )
    )
    (root / "DEBIAN/control").write_text(control, encoding="utf-8")
    made = release.output / f"rackwright_{version}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "--build", root, made)
    return made


def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


def archive(release: Release) -> Path:
    folder = release.scratch / release.name("linux")
    lay_out(release, folder)
    made = release.output / f"{folder.name}.tar.gz"
    with tarfile.open(made, "w:gz", compresslevel=6) as file:
        file.add(folder, folder.name, filter=anonymous)
    return made
