"""An app's folder, with the table screen's package as npm would install it."""

import re
import shutil
import tarfile
from pathlib import Path

from tests.sdks.building import run
from tests.support.manual import PAGES
from tests.support.pages.hosting import OFFLINE

MODULES = Path(__file__).with_name("node_modules")


def example(language, page="screen.md"):
    return re.search(f"```{language}\n(.*?)```", PAGES[page], re.DOTALL)[1]


def install(folder, react="19"):
    modules = folder / "node_modules"
    packed = run("npm", "pack", "--silent", OFFLINE / "table", cwd=folder).strip()
    with tarfile.open(folder / packed) as archive:
        archive.extractall(modules, filter="data")
    (modules / "package").rename(modules / "cachito-table")
    # Copies, as Node.js would look for each one's own React beside the target of a link.
    for name in ("react", "react-dom"):
        shutil.copytree(MODULES / (name if react == "19" else f"{name}-{react}"), modules / name)
    own_scheduler = modules / "react-dom/node_modules/scheduler"
    for name in ("@types", "csstype", "jsdom", *["scheduler"] * (not own_scheduler.exists())):
        (modules / name).symlink_to(MODULES / name)
    (folder / "package.json").write_text('{"type": "module"}')
    return folder
