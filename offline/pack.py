"""Turn sources.zip into python.zip: all the Python that the engine needs, compiled.

This runs on Pyodide, as bytecode suits only the Python that made it. Of the standard library it
keeps the modules that answering the first conformance cases loads.
"""

import py_compile
import sys
from importlib import import_module
from itertools import islice
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

SOURCES = "/packing/sources.zip"
ONLY_FOR_PACKING = "cachito_api/conformance/"
# Enough to pass every route and every code.
CASES = 1000
# A body may come in any of these, and Python loads a codec only when it is used.
CODECS = "latin_1 utf_8_sig utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le"


def compiled(name: str, source: bytes) -> bytes:
    scratch = Path("/tmp/module.py")
    scratch.write_bytes(source)
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    # Level 2 drops docstrings, which Pyodide's own modules read.
    level = 0 if name.startswith(("pyodide/", "_pyodide/")) else 2
    py_compile.compile(
        str(scratch), f"{scratch}c", name, doraise=True, optimize=level, invalidation_mode=mode
    )
    return scratch.with_suffix(".pyc").read_bytes()


def main() -> None:
    [library] = [entry for entry in sys.path if entry.endswith(".zip")]
    sys.path.append(SOURCES)
    for codec in CODECS.split():
        import_module(f"encodings.{codec}")
    list(islice(import_module("cachito_api.conformance").cases(), CASES))
    loaded = {name.replace(".", "/") for name in sys.modules}

    with ZipFile(library) as standard, ZipFile(SOURCES) as ours:
        files = {
            name: standard.read(name)
            for name in standard.namelist()
            if name.removesuffix(".py").removesuffix("/__init__") in loaded
        }
        files |= {n: ours.read(n) for n in ours.namelist() if not n.startswith(ONLY_FOR_PACKING)}
    with ZipFile("/packing/python.zip", "w") as packed:
        for name, content in sorted(files.items()):
            if name.endswith(".py"):
                name, content = f"{name}c", compiled(name, content)
            # A ZipInfo has no date, so the same sources give the same file.
            packed.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)


main()
