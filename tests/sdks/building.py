"""Building programs against the generated clients. Run `make sdks offline` first."""

import shutil
import subprocess

from tests.support.pages.hosting import OFFLINE
from tests.support.serving import ROOT

SDKS = ROOT / "build/sdks"
EXAMPLES = ROOT / "openapi/examples"


def run(*command, cwd=ROOT):
    result = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", timeout=900)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def compile_typescript(folder, source, client=SDKS / "typescript"):
    """Gives the command that runs it."""
    tsc = ROOT / "node_modules/.bin/tsc"
    package = shutil.copytree(client, folder / "node_modules/cachito-client")
    shutil.copytree(OFFLINE / "module", folder / "node_modules/cachito-offline")
    run(tsc, cwd=package)
    (folder / "program.mts").write_text(source)
    types = ["--typeRoots", ROOT / "node_modules/@types", "--types", "node"]
    run(tsc, "--strict", "--module", "node16", *types, "program.mts", cwd=folder)
    return ["node", folder / "program.mjs"]
