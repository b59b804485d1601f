"""Do the tests notice each small change to the rules and to tables?

It fails if a change survives that `equivalent_mutants.toml` does not explain, or if an explanation
there fits no survivor.
"""

import argparse
import ast
import os
import shutil
import subprocess
import sys
import tomllib
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).parent.parent
COPY = ROOT / "build/mutation"
EXPLANATIONS = ROOT / "tests/rules/equivalent_mutants.toml"
# A change that loops for ever is noticed too.
NOTICED = ("killed", "timeout")
ANYTHING = "*"


class Undecorated(ast.NodeTransformer):
    """mutmut skips a decorated function. So properties are made by a call, and caches dropped."""

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        is_protocol = "Protocol" in map(ast.unparse, node.bases)
        return node if is_protocol else self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> list[ast.stmt]:
        decorators, node.decorator_list = list(map(ast.unparse, node.decorator_list)), []
        kept = (each for each in decorators if each.partition("(")[0] not in ("cache", "lru_cache"))
        applied = (f"{node.name} = {each}({node.name})" for each in kept)
        return [node, *ast.parse("\n".join(applied)).body]


def make_copy(keeps_verdicts: bool) -> None:
    """mutmut takes a module's name from its path, so the package must be at the top."""
    for each in [*COPY.glob("*"), *COPY.glob("mutants/tests")]:
        if each.is_dir() and not (keeps_verdicts and each.name == "mutants"):
            shutil.rmtree(each, ignore_errors=True)
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["mutmut"]
    for package in settings["source_paths"]:
        shutil.copytree(ROOT / "rules" / package, COPY / package)
    shutil.copytree(ROOT / "tests", COPY / "tests", ignore=shutil.ignore_patterns("node_modules"))
    for name in settings["also_copy"]:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, COPY / name)
    shutil.copy(ROOT / "pyproject.toml", COPY)
    for pattern in settings["only_mutate"]:
        for source in COPY.glob(f"{pattern}.py"):
            source.write_text(ast.unparse(Undecorated().visit(ast.parse(source.read_text()))))


def mutmut(*arguments: str, quiet: bool = True) -> str:
    command = [str(Path(sys.executable).with_name("mutmut")), *arguments]
    return subprocess.run(command, cwd=COPY, check=True, capture_output=quiet, text=True).stdout


def change_in(mutant: str) -> tuple[str, str]:
    """The lines that it takes out, and those that it puts in."""
    lines = mutmut("show", mutant).splitlines()[3:]
    before, after = (
        " ".join(line[1:].strip() for line in lines if line.startswith(sign)) for sign in "-+"
    )
    return before, after


def function_of(mutant: str) -> str:
    """`odds.Chances.of`, for `cachito_rules.mechanics.odds.xǁChancesǁof__mutmut_3`."""
    *_, module, mangled = mutant.rpartition("__mutmut_")[0].split(".")
    return f"{module}.{mangled[2:].replace('ǁ', '.')}"


def fits(before: str, after: str, old: str, new: str) -> bool:
    if new != ANYTHING:
        return before.replace(old, new, 1) == after
    start, found, end = before.partition(old)
    return bool(found) and after.startswith(start) and after.endswith(end)


def main(chosen: list[str], again: bool) -> None:
    make_copy(keeps_verdicts=again)
    mutmut("run", *chosen, quiet=False)
    listed = (line.strip().split(": ") for line in mutmut("results", "--all", "true").splitlines())
    verdicts = {mutant: verdict for mutant, verdict in listed if verdict != "not checked"}
    explained = {
        (function, old, new)
        for group in tomllib.loads(EXPLANATIONS.read_text())["equivalent"]
        for function, old, *changes in group["changes"]
        for new in changes
    }
    survivors = [mutant for mutant, verdict in verdicts.items() if verdict not in NOTICED]
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        changes = list(threads.map(change_in, survivors))
    used, faults = set(), []
    for mutant, (before, after) in zip(survivors, changes, strict=True):
        fitting = {
            (function, old, new)
            for function, old, new in explained
            if function == function_of(mutant) and fits(before, after, old, new)
        }
        used |= fitting
        if not (fitting and verdicts[mutant] == "survived"):
            faults.append(f"{mutant}: {verdicts[mutant]}\n  - {before}\n  + {after}")
    if not chosen:
        faults += [f"No survivor is {each}" for each in sorted(explained - used)]
    print(f"\n{len(verdicts):,} mutants:", dict(Counter(verdicts.values())))
    if faults:
        raise SystemExit("\n".join(faults))
    print("Every survivor is explained.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chosen", nargs="*", help="only these mutants, such as '*.x_settle_*'")
    parser.add_argument(
        "--again", action="store_true", help="only what the edits since the last run bear on"
    )
    main(**vars(parser.parse_args()))
