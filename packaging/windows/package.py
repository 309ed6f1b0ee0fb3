"""An installer made with NSIS, and an archive that runs wherever it is unpacked."""

import shutil
from pathlib import Path

from workspace import PACKAGING, ROOT, Release, copy, copy_documents, copy_programs, run


def removals(folder: Path) -> str:
    """The uninstaller removes what was installed by name, and so spares anything that a user has put beside it."""
    lines = []
    for path in sorted(folder.rglob("*"), reverse=True):
        name = "\\".join(path.relative_to(folder).parts)
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(lines)


def build(release: Release) -> list[Path]:
    folder = release.scratch / release.name("windows")
    copy_programs(release, folder)
    copy_documents(folder)
    copy(ROOT / "assets/icon.ico", folder / "rackwright.ico")
    listed = release.scratch / "removals.nsh"
    listed.write_text(removals(folder), encoding="utf-8")
    installer = release.output / f"{folder.name}-setup.exe"
    definitions = {"VERSION": release.version, "FILES": folder, "REMOVALS": listed, "OUTPUT": installer}
    flags = (f"-D{name}={value}" for name, value in definitions.items())
    run("makensis", "-V2", "-WX", *flags, PACKAGING / "windows/installer.nsi")
    archive = shutil.make_archive(str(release.output / folder.name), "zip", release.scratch, folder.name)
    return [installer, Path(archive)]
