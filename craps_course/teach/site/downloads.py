"""Fetches the interpreter and its packages with the user's own npm and pip, and keeps them."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from packaging.utils import canonicalize_name, parse_wheel_filename

from craps_course.errors import CourseError


@dataclass(frozen=True)
class Downloads:
    cache: Path
    say: Callable[[str], None]

    def interpreter(self, version: str) -> Path:
        """Pyodide's npm archive."""
        archive = self.cache / f"pyodide-{version}.tgz"
        if not archive.is_file():
            npm = shutil.which("npm")
            if npm is None:
                raise CourseError(
                    "The first build needs npm, to fetch the Python that runs in a browser. "
                    "Install Node.js, which brings npm, and run this again."
                )
            self._fetch(f"Pyodide {version}", [npm, "pack", f"pyodide@{version}"])
        return archive

    def wheels(self, versions: Mapping[str, str], python: str) -> dict[str, Path]:
        """A pure-Python wheel of each package, by name. Nothing in them is run here."""
        missing = [f"{n}=={v}" for n, v in versions.items() if self._wheel(n, v) is None]
        if missing:
            pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
            target = ["--platform=any", "--implementation=py", f"--python-version={python}"]
            self._fetch(f"{len(missing)} Python packages", [*pip, *target, *missing])
        found = {name: self._wheel(name, version) for name, version in versions.items()}
        if absent := [name for name, wheel in found.items() if wheel is None]:
            raise CourseError(f"pip gave no pure-Python wheel for {', '.join(absent)}.")
        return {name: wheel for name, wheel in found.items() if wheel}

    def _wheel(self, name: str, version: str) -> Path | None:
        for path in sorted(self.cache.glob(f"*-{version}-*none-any.whl")):
            if parse_wheel_filename(path.name)[0] == canonicalize_name(name):
                return path
        return None

    def _fetch(self, what: str, command: Sequence[str]) -> None:
        self.say(f"Downloading {what} to {self.cache}.")
        self.cache.mkdir(parents=True, exist_ok=True)
        # Only whole files enter the cache, so a broken connection spoils no later build.
        with tempfile.TemporaryDirectory(dir=self.cache) as folder:
            run_tool(f"{what} could not be downloaded", command, Path(folder))
            for path in Path(folder).iterdir():
                path.replace(self.cache / path.name)


def run_tool(
    failure: str, command: Sequence[str], folder: Path, environment: Mapping[str, str] = os.environ
) -> None:
    """Run it quietly. If it fails, the error is `failure` followed by the tool's last words."""
    done = subprocess.run(
        command,
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    if done.returncode:
        last = done.stdout.decode(errors="replace").strip().splitlines()[-8:]
        raise CourseError("\n  ".join([f"{failure}:", *last]))
