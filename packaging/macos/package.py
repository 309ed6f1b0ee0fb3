"""Rackwright.app, in a disk image."""

import plistlib
import struct
from pathlib import Path

from workspace import ICON, Release, copy_documents, copy_programs, run


def icon() -> bytes:
    """An .icns file of one picture. `ic08` is a PNG of 256 pixels, and each length includes its own header."""
    picture = ICON.read_bytes()
    return struct.pack(">4sI4sI", b"icns", len(picture) + 16, b"ic08", len(picture) + 8) + picture


def bundle(release: Release, app: Path) -> None:
    contents = app / "Contents"
    copy_programs(release, contents / "MacOS")
    copy_documents(contents / "Resources")
    (contents / "Resources/rackwright.icns").write_bytes(icon())
    # It declares no document type: Finder hands files over as an event, which the window library does not pass on.
    information = {
        "CFBundleName": "Rackwright",
        "CFBundleIdentifier": "app.rackwright.Rackwright",
        "CFBundleExecutable": "rackwright",
        "CFBundleIconFile": "rackwright.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleInfoDictionaryVersion": "6.0",
        "CFBundleVersion": release.version,
        "CFBundleShortVersionString": release.version,
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": ["en", "de", "es", "pt-BR"],
        "LSApplicationCategoryType": "public.app-category.business",
        "LSMinimumSystemVersion": "11.0",
        "NSHighResolutionCapable": True,
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(information))


def build(release: Release) -> list[Path]:
    volume = release.scratch / "volume"
    app = volume / "Rackwright.app"
    bundle(release, app)
    # Apple's processors run only signed code, and the programs were changed after the linker signed them.
    # This signature names nobody.
    for signed in (app / "Contents/MacOS/rackwright-cli", app):
        run("codesign", "--force", "--sign", "-", signed)
    (volume / "Applications").symlink_to("/Applications")
    image = release.output / f"{release.name('macos')}.dmg"
    run("hdiutil", "create", "-volname", "Rackwright", "-srcfolder", volume, "-format", "UDZO", "-ov", image)
    return [image]
