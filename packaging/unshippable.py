"""Checks that a program holds none of the data that printpdf carries under terms other than its own.

That is an Adobe colour profile and fourteen fonts. The linker leaves them out as long as nothing calls printpdf's
`to_lopdf_doc`, one of the ways of saving that use it, or `BuiltinFont`.
"""

import sys
from pathlib import Path

from workspace import package


def check(program: Path) -> None:
    source = Path(package("printpdf")["manifest_path"]).parent
    profiles, fonts = list(source.glob("src/res/*.icc")), list(source.glob("defaultfonts/*.ttf"))
    if not profiles or not fonts:
        raise SystemExit("error: printpdf's files have moved; check again what it links")
    contents = program.read_bytes()
    for path in (*profiles, *fonts):
        # A sample from the middle also finds a copy that was not stored in one piece.
        data = path.read_bytes()
        if data[len(data) // 2 :][:256] in contents:
            raise SystemExit(f"error: {program.name} holds printpdf's {path.name}, which may not be shipped")


if __name__ == "__main__":
    for name in sys.argv[1:]:
        check(Path(name))
