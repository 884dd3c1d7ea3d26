"""Turns files held in memory into a folder, a zip or one block, the same on every build."""

import hashlib
import io
import json
import os
import zipfile
from collections.abc import Mapping
from pathlib import Path

_LONG_AGO = 1_577_836_800
"""The blank lessons' date. Later work wins, so a rebuild must not make them look new."""


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
        os.utime(folder / name, (_LONG_AGO, _LONG_AGO))


def zipped(files: Mapping[str, bytes], archive: bytes = b"") -> bytes:
    """A zip of the files, or that `archive` with them added."""
    buffer = io.BytesIO(archive)
    with zipfile.ZipFile(buffer, "a") as opened:
        for name, data in files.items():
            opened.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def unzipped(archive: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def packed(files: Mapping[str, bytes]) -> bytes:
    """A line of names and sizes, then the contents. A browser unpacks this with no library."""
    ordered = sorted(files.items())
    sizes = json.dumps([(name, len(data)) for name, data in ordered])
    return b"".join([sizes.encode(), b"\n", *(data for _, data in ordered)])


def fingerprint(data: bytes) -> str:
    """For a file's name or address, so that no cache gives an old one."""
    return hashlib.sha256(data).hexdigest()[:16]
