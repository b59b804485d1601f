"""Build the npm packages, the installable playground and cachito.html into build/offline."""

import gzip
import json
import shutil
import subprocess
import tempfile
from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from html import escape
from importlib.metadata import distribution, version
from importlib.resources import files
from pathlib import Path
from zipfile import ZipFile

from jinja2 import Environment, FileSystemLoader

from cachito_api import pages
from cachito_api.app import build_service
from cachito_api.settings import AppSettings

HERE = Path(__file__).parent
NODE_MODULES = HERE.parent / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
OUTPUT = HERE.parent / "build/offline"

# What the offline entry point needs of each package, and what packing does.
PYTHON_SOURCES = {
    "marshmallow": ["**/*"],
    "cachito_rules": ["**/*"],
    "cachito_bots": ["**/*"],
    "cachito_tables": ["**/*"],
    "cachito_api": [
        "__init__.py",
        "offline.py",
        "routing.py",
        "contract/*",
        "schemas/*",
        "routes/**/*",
        "conformance/*",
    ],
}


def python_files() -> Iterator[tuple[Path, str]]:
    for package, patterns in PYTHON_SOURCES.items():
        folder = Path(str(files(package)))
        for path in (each for pattern in patterns for each in folder.glob(pattern)):
            if path.suffix in (".py", ".json", ".toml", ".zlib"):
                yield path, path.relative_to(folder.parent).as_posix()


def pack_python(destination: Path) -> None:
    with tempfile.TemporaryDirectory() as work:
        with ZipFile(Path(work, "sources.zip"), "w") as sources:
            for path, name in python_files():
                sources.write(path, name)
        subprocess.run(["node", HERE / "pack.mjs", work], check=True)
        shutil.copyfile(Path(work, "python.zip"), destination)


def notices() -> str:
    """All that is owed to those whose work is in the engine."""
    texts = {path.stem: path.read_text("utf-8") for path in sorted((HERE / "licenses").iterdir())}
    for file in distribution("marshmallow").files or ():
        if file.parent.name == "licenses":
            texts[f"marshmallow: {file.name}"] = file.read_text("utf-8")
    preface = texts.pop("README")
    return preface + "".join(f"\n\n===== {name} =====\n\n{text}" for name, text in texts.items())


def write_manifest(source: Path, folder: Path) -> None:
    """The package.json in `source`, with this release's version."""
    manifest = json.loads((source / "package.json").read_text())
    manifest["version"] = version("cachito-api")
    (folder / "package.json").write_text(json.dumps(manifest, indent=2) + "\n")


def build_module(folder: Path) -> None:
    shutil.copytree(HERE / "module", folder)
    write_manifest(HERE / "module", folder)

    engine = folder / "engine"
    # Some servers, such as Debian's nginx, have no type for .mjs.
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        shutil.copyfile(PYODIDE / name, engine / name.replace(".mjs", ".js"))
    pack_python(engine / "python.zip")
    (engine / "LICENSES.txt").write_text(notices(), "utf-8")

    # With no packages listed, Pyodide has nothing that it could go and fetch.
    lock = {"info": json.loads((PYODIDE / "pyodide-lock.json").read_text())["info"], "packages": {}}
    size = sum((engine / name).stat().st_size for name in ("pyodide.asm.wasm", "python.zip"))
    (engine / "build.js").write_text(
        f"export const DOWNLOAD_BYTES = {size};\nexport const LOCK_FILE = {json.dumps(lock)};\n"
    )


def build_table_screen(folder: Path) -> None:
    shutil.copytree(pages.ELEMENTS, folder)
    write_manifest(HERE / "table", folder)

    esbuild = [str(NODE_MODULES / ".bin/esbuild"), "--bundle", "--minify", "--charset=utf8"]
    script = subprocess.check_output([*esbuild, HERE / "table/host.js"], encoding="utf-8")
    page = (HERE / "table/table.html").read_text("utf-8")
    (folder / "table.html").write_text(f"{page}<script>{script}</script>\n", "utf-8")


def build_app(folder: Path, module: Path) -> None:
    """A release's files are in a folder named for their content, so two releases never mix."""
    release = folder / "release"
    shutil.copytree(pages.PLAYGROUND, release / "static", ignore=shutil.ignore_patterns("*.html"))
    shutil.copytree(
        pages.ELEMENTS, release / "embed", ignore=shutil.ignore_patterns("*.ts", "react.js")
    )
    shutil.copytree(module, release / "cachito-offline")
    for name in ("start.js", "keeping.js"):
        shutil.copy(HERE / "app" / name, release)
    (release / "openapi.json").write_text(build_service(AppSettings()).spec_json, "utf-8")
    for name in ("manifest.webmanifest", "icon-192.png", "icon-512.png"):
        shutil.copy(HERE / "app" / name, folder)

    digest = sha256()
    for source in (folder, HERE / "app"):
        for path in _files_in(source):
            digest.update(path.encode() + (source / path).read_bytes())
    digest.update((pages.PLAYGROUND / "page.html").read_bytes())
    name = release.rename(folder / digest.hexdigest()[:12]).name

    templates = Environment(
        loader=FileSystemLoader([HERE / "app", pages.PLAYGROUND]), autoescape=True
    )
    page = templates.get_template("index.html").render(root=f"{name}/", languages=pages.LANGUAGES)
    (folder / "index.html").write_text(page, "utf-8")
    # Hosts may hide or refuse the others, such as licences, and then none would be kept.
    needed = (".js", ".wasm", ".zip", ".css", ".svg", ".png", "openapi.json", "manifest")
    kept = ["./", *(path for path in _files_in(folder) if path.endswith(needed))]
    (folder / "service-worker.js").write_text(
        f"const RELEASE = {json.dumps(name)};\nconst FILES = {json.dumps(kept)};\n\n"
        + (HERE / "app/service-worker.js").read_text("utf-8"),
        "utf-8",
    )


def build_one_file(page: Path, engine: Path) -> None:
    parts = ['<!doctype html>\n<meta charset="utf-8">\n<title>Cachito</title>']
    for name in ("bridge.js", "web-view.js", "host.js"):
        parts.append(f"<script>{{\n{(HERE / 'one-file' / name).read_text('utf-8')}}}</script>")
    parts.append(f'<pre id="licenses">{escape(notices(), quote=False)}</pre>')
    for path in sorted(engine.iterdir()):
        if path.name not in ("worker.js", "LICENSES.txt"):
            packed = b64encode(gzip.compress(path.read_bytes(), mtime=0)).decode()
            parts.append(f'<script type="application/gzip" id="{path.name}">{packed}</script>')
    page.write_text("\n".join(parts), "utf-8")


def _files_in(folder: Path) -> list[str]:
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())


def main() -> None:
    shutil.rmtree(OUTPUT, ignore_errors=True)
    build_module(OUTPUT / "module")
    build_table_screen(OUTPUT / "table")
    build_app(OUTPUT / "app", OUTPUT / "module")
    build_one_file(OUTPUT / "cachito.html", OUTPUT / "module/engine")
    print(f"The module, the table screen, the app and cachito.html are in {OUTPUT}.")


if __name__ == "__main__":
    main()
