"""What import-linter cannot see of the layout."""

import re

from tests.support.serving import ROOT

FOLDERS = ("api", "benchmarks", "rules", "tests", "training")
MODULES = [p for f in FOLDERS for p in (ROOT / f).rglob("*.py") if "node_modules" not in p.parts]


def test_imports_go_from_benchmarks_to_tests_to_training_to_the_source():
    forbidden = {
        "tests": "benchmarks",
        "training": "benchmarks|tests",
        "benchmarks": r"tests\.(?!support)",
    }
    for path in MODULES:
        above = forbidden.get(path.relative_to(ROOT).parts[0], "benchmarks|tests|training")
        assert not re.search(rf"^\s*(from|import) ({above})", path.read_text("utf-8"), re.M), path


def test_the_playgrounds_imports_go_from_screens_to_state_to_the_client_and_the_locales():
    above = {
        "client": "state|screens|locales",
        "locales": "state|screens|client",
        "state": "screens",
    }
    for folder, others in above.items():
        scripts = list((ROOT / "api/cachito_api/pages/playground" / folder).glob("*.js"))
        assert scripts
        for path in scripts:
            assert not re.search(rf'from "\.\./({others})/', path.read_text("utf-8")), path
