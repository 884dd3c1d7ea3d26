"""The quick tests and the whole craps unit, in a fresh environment for each interpreter given.

It needs uv.  python3 trials/pythons.py python3.12 python3.13 python3.14
"""

import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RUNS = {
    "the quick tests": ["-m", "not slow"],
    "the craps unit": [
        "tests/gates/test_units.py",
        "-k",
        "craps and (build_gates or nbval)",
    ],
}


def failures(interpreter: str) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["uv", "venv", "-q", "-p", interpreter, folder], check=True)
        install = ["uv", "pip", "install", "-q", "-p", folder, "-e", ".[test]"]
        subprocess.run(install, cwd=ROOT, check=True)
        pytest = [str(Path(folder, "bin/python")), "-m", "pytest", "-q", "--tb=short"]
        return [
            f"{interpreter}: {name} failed"
            for name, options in RUNS.items()
            if subprocess.run([*pytest, *options], cwd=ROOT).returncode
        ]


if __name__ == "__main__":
    sys.exit("\n".join(line for name in sys.argv[1:] for line in failures(name)) or 0)
