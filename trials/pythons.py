"""The quick tests and the whole craps unit on each interpreter given, and the kernels' tests.

It needs uv.  python3 trials/pythons.py python3.12 python3.13 python3.14
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
UNIT = ["tests/gates/test_units.py", "-k", "craps and (build_gates or nbval)"]
KERNELS = ["tests/test_kernels.py"]


def failures(interpreter: str, environments: Path, quick: list[str]) -> Iterator[str]:
    folder = environments.resolve() / Path(interpreter).name
    subprocess.run(["uv", "venv", "-q", "--allow-existing", "-p", interpreter, folder], check=True)
    install = ["uv", "pip", "install", "-q", "-p", folder, "-e", ".[test]"]
    pytest = [folder / "bin/python", "-m", "pytest", "-q", "--tb=short"]
    for name, kernel, tests in (
        ("ipykernel 6", "ipykernel<7", KERNELS),
        ("ipykernel 7", "ipykernel>=7", KERNELS),
        ("the quick tests", "ipykernel>=7", ["-m", "not slow", *quick]),
        ("the craps unit", "ipykernel>=7", UNIT),
    ):
        print(f"{folder.name}: {name}", flush=True)
        subprocess.run([*install, kernel], cwd=ROOT, check=True)
        if subprocess.run([*pytest, *tests], cwd=ROOT).returncode:
            yield f"{folder.name}: {name} failed"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("interpreters", nargs="+")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the environments")
    parser.add_argument("--quick", nargs="+", default=[], help="only these of the quick tests")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        home = options.keep or Path(scratch)
        failed = [
            line for name in options.interpreters for line in failures(name, home, options.quick)
        ]
    sys.exit("\n".join(failed) or 0)
