"""Reads an edition from a folder, a zip or a web address, into memory and within limits."""

import http.client
import io
import json
import re
import stat
import threading
import urllib.request
import zipfile
import zlib
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote, urljoin, urlsplit

from craps_course.catalog import BUILT_IN, units_in
from craps_course.edition import FORMAT, INDEX_FILE
from craps_course.errors import CourseError
from craps_course.limits import MB
from craps_course.updating.record import STOCK
from craps_course.workbook.folder import BACKUPS, UNIT_FILE

MAX_MB = 100
MAX_FILES = 5000
MAX_SECONDS = 60
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_OUTSIDE = re.compile(r"^/|:|\0|(^|/)\.\.(/|$)")
_CLUTTER = re.compile(rf"(^|/)(\.[^/]*|__MACOSX|__pycache__|{BACKUPS})(/|$)")
_PACKAGE = Path(__file__).resolve().parent.parent


def stock_lessons() -> Path:
    """The wheel's blank lessons, or the checkout's."""
    for folder in (_PACKAGE / "lessons", _PACKAGE.parent / "lessons"):
        if units_in(folder):
            return folder
    raise CourseError("The lessons are missing. In a checkout, run: craps-course build")


def is_address(source: str) -> bool:
    return bool(re.match(r"[A-Za-z][A-Za-z0-9+.-]+://", source))


def lasting_name(given: str) -> str:
    """What a folder remembers, which must hold wherever the next command is run."""
    if is_address(given):
        return given
    path = Path(given).expanduser().resolve()
    return STOCK if path in (_PACKAGE / "lessons", _PACKAGE.parent / "lessons") else str(path)


def read_source(source: str, seconds: float = MAX_SECONDS) -> dict[str, bytes]:
    """Each file of each unit, by a name such as `craps/02_dice.ipynb`."""
    if is_address(source):
        files = _in_time(lambda: _download(source, seconds), seconds, source)
    elif (path := stock_lessons() if source == STOCK else Path(source)).is_file():
        _require_small(path.stat().st_size, 1, source)
        files = _unzip(path.read_bytes(), source)
    else:
        found = [file for unit in units_in(path) for file in (path / unit).rglob("*")]
        named = {file.relative_to(path).as_posix(): file for file in found if file.is_file()}
        wanted = _of_units(named)
        _require_small(sum(named[name].stat().st_size for name in wanted), len(wanted), source)
        files = {name: named[name].read_bytes() for name in wanted}
    if not any(map(is_lesson, files)):
        raise CourseError(f"{source} is not a lessons folder: it should hold UNIT/*.ipynb.")
    return files


def is_lesson(name: str) -> bool:
    return name.endswith(".ipynb") and name.count("/") == 1


def _of_units(names: Iterable[str]) -> list[str]:
    """Those in a unit's folder, in teaching order."""
    names = sorted(name for name in names if not _CLUTTER.search(name))
    own = [name.partition("/")[0] for name in names if name.partition("/")[2] == UNIT_FILE]
    units = dict.fromkeys([*BUILT_IN, *own])
    return [name for unit in units for name in names if name.startswith(f"{unit}/")]


def _unzip(data: bytes, source: str) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = {info.filename.replace("\\", "/"): info for info in archive.infolist()}
            _require_small(sum(info.file_size for info in entries.values()), len(entries), source)
            _require_inside(entries, source)
            if links := [
                n for n, info in entries.items() if stat.S_ISLNK(info.external_attr >> 16)
            ]:
                raise CourseError(f"{source} was refused: {links[0]!r} is a link.")
            # Zipping a folder usually puts that folder around its contents.
            holders = {str(PurePosixPath(name).parent.parent) for name in entries}
            for holder in sorted(holders, key=lambda name: (name != ".", len(name), name)):
                prefix = "" if holder == "." else f"{holder}/"
                inside = [n.removeprefix(prefix) for n in entries if n.startswith(prefix)]
                names = _of_units(name for name in inside if not name.endswith("/"))
                if any(map(is_lesson, names)) and not _CLUTTER.search(prefix):
                    return {name: archive.read(entries[prefix + name]) for name in names}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
        raise CourseError(f"{source} cannot be read as a zip: {error}.") from None
    return {}


def _download(address: str, seconds: float) -> dict[str, bytes]:
    """A zip, or a folder that `publish` wrote."""
    if not urlsplit(address).path.lower().endswith(".zip"):
        parts = urlsplit(address)
        folder = parts._replace(path=f"{parts.path.rstrip('/')}/", query="").geturl()
        try:
            index = json.loads(_fetch(urljoin(folder, INDEX_FILE), seconds, 0))
            listed, version = [str(name) for name in index["files"]], index["format"]
        except (CourseError, ValueError, LookupError, TypeError):
            pass  # A learning system's link to a zip seldom ends in .zip.
        else:
            if version != FORMAT:
                raise CourseError(f"{address} is from a later release. Upgrade craps-course.")
            _require_small(0, len(listed), address)
            _require_inside(listed, address)
            files: dict[str, bytes] = {}
            for name in _of_units(listed):
                so_far = sum(map(len, files.values()))
                files[name] = _fetch(urljoin(folder, quote(name)), seconds, so_far)
            return files
    data = _fetch(address, seconds, 0)
    if not data.startswith(b"PK"):
        raise CourseError(
            f"{address} gave neither a zip nor a published folder. If it needs a sign-in, "
            "download the zip in your browser and give that file instead."
        )
    return _unzip(data, address)


class _SafeRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *request: Any, **options: Any) -> urllib.request.Request | None:
        _require_secure(request[-1])
        return super().redirect_request(*request, **options)


def _fetch(address: str, seconds: float, so_far: int) -> bytes:
    try:
        _require_secure(address)
        with urllib.request.build_opener(_SafeRedirects).open(address, timeout=seconds) as reply:
            _require_small(so_far + (reply.length or 0), 1, address)
            data: bytes = reply.read(MAX_MB * MB - so_far + 1)
            _require_small(so_far + len(data), 1, address)
            if reply.length:
                raise CourseError(f"The download of {address} was cut off. Try again.")
    except (OSError, ValueError, http.client.HTTPException) as error:
        cause = getattr(error, "reason", error)
        raise CourseError(f"{address} could not be fetched: {cause}.") from None
    return data


def _in_time(work: Callable[[], dict[str, bytes]], seconds: float, source: str) -> dict[str, bytes]:
    """A socket's own timeout covers neither looking up a name nor a reply that trickles in."""
    result: Future[dict[str, bytes]] = Future()

    def run() -> None:
        try:
            result.set_result(work())
        except Exception as error:
            result.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    try:
        return result.result(seconds)
    except TimeoutError:
        raise CourseError(f"{source} did not arrive within {seconds:g} seconds.") from None
    except ValueError as error:
        raise CourseError(f"{source} is not a web address: {error}.") from None


def _require_secure(address: str) -> None:
    """Lessons are code that the student will run."""
    parts = urlsplit(address)
    if parts.scheme != "https" and not (parts.scheme == "http" and parts.hostname in _LOOPBACK):
        raise CourseError(f"{address} was refused: an edition's address must start with https://.")


def _require_inside(names: Iterable[str], source: str) -> None:
    for name in names:
        if _OUTSIDE.search(name.replace("\\", "/")):
            raise CourseError(f"{source} was refused: {name!r} leads outside its folder.")


def _require_small(size: int, count: int, source: str) -> None:
    if size > MAX_MB * MB or count > MAX_FILES:
        raise CourseError(
            f"{source} is over an edition's limit: {MAX_MB} MB and {MAX_FILES} files."
        )
