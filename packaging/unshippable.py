"""Keeps out of the packages the data that printpdf carries under terms other than its own.

Its Adobe colour profile may only be passed on to people who have accepted Adobe's terms. Rackwright never reads the
profile, but the linker cannot tell, so it is overwritten with zeros. Its fourteen fonts are linked only if `BuiltinFont`
is used, and then they are needed, so they stop the build.
"""

from pathlib import Path

from workspace import package


def erase(program: Path) -> None:
    source = Path(package("printpdf")["manifest_path"]).parent
    profiles, fonts = list(source.glob("src/res/*.icc")), list(source.glob("defaultfonts/*.ttf"))
    if not profiles or not fonts:
        raise SystemExit("error: printpdf's files have moved; check again what it links")
    contents = program.read_bytes()
    for profile in (path.read_bytes() for path in profiles):
        contents = contents.replace(profile, bytes(len(profile)))
    for path in (*profiles, *fonts):
        # A sample from the middle also finds a copy that was not stored in one piece.
        data = path.read_bytes()
        if data[len(data) // 2 :][:256] in contents:
            raise SystemExit(f"error: {program.name} holds printpdf's {path.name}, which may not be shipped")
    program.write_bytes(contents)
