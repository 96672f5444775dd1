#!/usr/bin/env python3
"""Check the source of well-kept libraries, and compare the findings with a reviewed baseline.

The pinned versions are installed, without their dependencies, into a work folder. The exit status
is 1 if a finding is new or gone, or if any code was skipped.
"""

import argparse
import csv
import json
import subprocess
import sys
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parent.parent
BASELINE = REPOSITORY / "test-data" / "corpus-baseline.tsv"
VERSIONS = {
    "timm": "1.0.32",
    "transformers": "5.27.1",
    "kornia": "0.9.2",
    "lightning": "2.6.6",
    "torchmetrics": "1.9.0",
    "torchvision": "0.29.1",
}
SUBSET = ("timm", "kornia", "torchmetrics")


def install(name: str, packages: Path) -> None:
    if not (packages / f"{name}-{VERSIONS[name]}.dist-info").exists():
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        target = ["--no-deps", "--no-compile", "--upgrade", "--target", str(packages)]
        subprocess.run([*pip, *target, f"{name}=={VERSIONS[name]}"], check=True)


def findings(name: str, packages: Path) -> set[tuple[str, ...]]:
    """Notes that stand alone and skipped files count too, since there should be none."""
    check = [sys.executable, "-P", "-m", "mypy_tensor_domains", "check", "--output", "json"]
    config = packages / "empty.ini"
    config.write_text("[mypy]\n")
    done = subprocess.run(
        [*check, "--config-file", str(config), name],
        cwd=packages,
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode not in (0, 1):
        sys.exit(f"check failed on {name}:\n{done.stderr}")
    rows = map(json.loads, done.stdout.splitlines())
    found = {(row["file"], str(row["line"]), row["code"] or "note", row["message"]) for row in rows}
    return {*found, *((name, "0", "skipped", s) for s in done.stderr.splitlines() if "kipped" in s)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="LIBRARY", help="default: all")
    parser.add_argument("--subset", action="store_true", help=f"only {', '.join(SUBSET)}")
    parser.add_argument("--packages", type=Path, default=REPOSITORY / "build" / "corpus")
    options = parser.parse_args()
    if not set(options.names) <= set(VERSIONS):
        parser.error(f"choose libraries from {', '.join(VERSIONS)}")
    packages = options.packages.resolve()
    with BASELINE.open(encoding="utf-8") as table:
        _, *reviewed = csv.reader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
    differences = 0
    for name in options.names or (SUBSET if options.subset else VERSIONS):
        install(name, packages / name)  # Alone, so that its imports of the others stay unseen.
        expected = {tuple(row[:4]) for row in reviewed if row[0].startswith(f"{name}/")}
        found = findings(name, packages / name)
        for label, rows in (("new", found - expected), ("gone", expected - found)):
            for row in sorted(rows):
                print(label, *row, sep="\t")
        differences += len(found ^ expected)
        print(f"{name}: {len(found)} findings, {len(expected)} in the baseline", flush=True)
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main())
