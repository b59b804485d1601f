"""Writing the players' data."""

import json
import zlib
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "rules/cachito_bots/trained"


def store(folder: Path, name: str, data: object) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    text = json.dumps(data, separators=(",", ":"))
    (folder / f"{name}.json.zlib").write_bytes(zlib.compress(text.encode(), 9))
