"""What Cargo knows about the crates that puzzlebook is built from."""

import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Crate:
    name: str
    version: str
    licence: str
    authors: tuple[str, ...]
    folder: Path
    features: tuple[str, ...]


def cargo(*arguments: str) -> str:
    run = subprocess.run(["cargo", *arguments, "--locked"], cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8")
    if run.returncode != 0:
        sys.exit(f"cargo {arguments[0]} failed")
    return run.stdout


def linked(target: str, features: str) -> list[Crate]:
    """Other people's crates that are linked into a build. `features` is "default", or a list with commas."""
    chosen = [] if features == "default" else ["--no-default-features", "--features", features]
    # `metadata` mixes in what the tests and macros need, so `tree` says which crates count.
    tree = cargo(
        "tree", "--package", "puzzlebook", "--target", target, *chosen,
        "--edges", "normal,no-proc-macro", "--prefix", "none", "--format", "{p}|{f}|", "--color", "never",
    )
    enabled = {}
    for line in tree.splitlines():
        package, own_features, _ = line.split("|")
        name, version = package.split()[:2]
        enabled[name, version.removeprefix("v")] = tuple(own_features.split(","))
    metadata = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target, *chosen))
    packages = {(package["name"], package["version"]): package for package in metadata["packages"]}
    return [
        Crate(
            *key,
            licence=packages[key]["license"] or "",
            authors=tuple(packages[key]["authors"]),
            folder=Path(packages[key]["manifest_path"]).parent,
            features=own_features,
        )
        for key, own_features in sorted(enabled.items())
        if packages[key]["id"] not in metadata["workspace_members"]
    ]
