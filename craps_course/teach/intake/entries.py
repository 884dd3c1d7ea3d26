"""Lists the files in a folder or a zip, and reads any one of them later. Nothing is unpacked."""

import io
import os
import re
import stat
import struct
import zipfile
import zlib
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO, NamedTuple

from craps_course.errors import CourseError
from craps_course.workbook.folder import is_work_file

_CLUTTER = re.compile(r"(^|/)(\.[^/]*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)(/|$)")
# Moodle stores someone who has one name with a dot for the other, so this is no hidden file.
_DOT_NAME = re.compile(r"(^|/)\.(?= |[^_/][^/]*_\d+_assignsubmission_)")
_OUTSIDE = re.compile(r"^/|^[A-Za-z]:/|(^|/)\.\.(/|$)")
# In Shift JIS and Big5, the character before a name's ending may finish with a backslash's byte.
_BACKSLASH = re.compile(r"(?<![^\0-\x7f])\\|\\(?!\.\w)")
_LOCAL_HEADER = struct.Struct("<4s22xHH")
_LOCKED, _UTF8_NAME = 0x1, 0x800
# Names are printed, so a control character becomes its picture and cannot steer a terminal.
_VISIBLE = {code: 0x2400 + code for code in range(32)}
ESCAPES = "leads outside its folder"
LINK = "is a link"


class Member(NamedTuple):
    """Where a file lies in a zip, so that reading it never needs the zip's directory again."""

    offset: int
    packed_size: int
    deflated: bool
    crc: int


class Entry(NamedTuple):
    name: str
    """With forward slashes. An empty folder's ends in one."""
    size: int = 0
    modified: float = 0
    file: str = ""
    """The file on disk: this one, or the zip that holds it."""
    member: Member | None = None
    fault: str = ""
    """Why it must not be read, as the end of a sentence that starts with its name."""

    def read(self, archive: bytes | None = None) -> bytes:
        """The content, and never more than `size`. `archive` is a zip that is not on disk."""
        try:
            with Path(self.file).open("rb") if archive is None else io.BytesIO(archive) as stream:
                return self._unpack(stream, self.member) if self.member else stream.read(self.size)
        except OSError as error:
            raise CourseError(f"{self.name} could not be read: {error.strerror}.") from None
        except (zlib.error, struct.error, ValueError, OverflowError):
            raise CourseError(f"{self.name} is damaged inside its zip.") from None

    def _unpack(self, stream: BinaryIO, member: Member) -> bytes:
        stream.seek(member.offset)
        _, name_length, extra_length = _LOCAL_HEADER.unpack(stream.read(_LOCAL_HEADER.size))
        stream.seek(name_length + extra_length, os.SEEK_CUR)
        data = stream.read(member.packed_size)
        if member.deflated:
            # A zip can understate a size, so stop one byte past what it promised.
            data = zlib.decompressobj(-zlib.MAX_WBITS).decompress(data, self.size + 1)
        if len(data) != self.size or zlib.crc32(data) != member.crc:
            raise ValueError
        return data

    @property
    def cost(self) -> int:
        """The bytes that reading it takes."""
        return max(self.size, self.member.packed_size) if self.member else self.size

    @property
    def is_clutter(self) -> bool:
        """Whether an operating system or an editor left it there."""
        return self.fault != ESCAPES and bool(_CLUTTER.search(_undotted(self.name)))


def _undotted(name: str) -> str:
    return _DOT_NAME.sub(r"\1", name)


def list_file(path: Path) -> Entry:
    status = path.stat()
    return Entry(_from_disk(path.name), status.st_size, status.st_mtime, str(path))


def list_folder(folder: str, prefix: str = "") -> Iterator[Entry]:
    """Everything below a folder, without following a link."""
    try:
        with os.scandir(folder) as scan:
            found = sorted(
                (item.name, item.path, item.stat(follow_symlinks=False)) for item in scan
            )
    except OSError as error:
        if not prefix:
            raise
        yield Entry(prefix, fault=f"could not be read ({error.strerror})")
        return
    if prefix and not found:
        yield Entry(prefix)
    for own_name, path, status in found:
        name = prefix + _from_disk(own_name)
        if stat.S_ISREG(status.st_mode):
            yield Entry(name, status.st_size, status.st_mtime, path)
        elif not stat.S_ISDIR(status.st_mode):
            yield Entry(name, fault=LINK if stat.S_ISLNK(status.st_mode) else "is not a plain file")
        elif is_work_file(f"{_undotted(own_name)}/any.py") and name.count("/") < 40:
            yield from list_folder(path, f"{name}/")
        else:
            yield Entry(f"{name}/")


def list_zip(source: Path | bytes, name: str) -> list[Entry]:
    """Everything in a zip on disk or in memory. Raises `CourseError` if it is not one."""
    try:
        with zipfile.ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source) as opened:
            infos = opened.infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OverflowError, struct.error):
        raise CourseError(f"{name} is cut off, or is not a zip file.") from None
    file = "" if isinstance(source, bytes) else str(source)
    entries = [_zip_entry(info, file) for info in infos]
    parents = {entry.name.rstrip("/").rpartition("/")[0] + "/" for entry in entries}
    return [entry for entry in entries if entry.name and (entry.fault or entry.name not in parents)]


def _zip_entry(info: zipfile.ZipInfo, file: str) -> Entry:
    name = info.filename
    if not info.flag_bits & _UTF8_NAME:
        name = _from_old_zip(name)
    name = _BACKSLASH.sub("/", name).removeprefix("./").translate(_VISIBLE)
    deflated = info.compress_type == zipfile.ZIP_DEFLATED
    member = Member(info.header_offset, info.compress_size, deflated, info.CRC)
    return Entry(name, info.file_size, _zip_time(info), file, member, _zip_fault(info, name))


def _zip_fault(info: zipfile.ZipInfo, name: str) -> str:
    if _OUTSIDE.search(name):
        return ESCAPES
    if stat.S_ISLNK(info.external_attr >> 16):
        return LINK
    if info.flag_bits & _LOCKED:
        return "is locked with a password"
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "is not packed with a zip's ordinary method (deflate)"
    return ""


def _zip_time(info: zipfile.ZipInfo) -> float:
    # These times only put versions in order, so one fixed zone keeps every machine alike.
    try:
        return datetime(*info.date_time, tzinfo=UTC).timestamp()
    except ValueError:
        return 0


def _from_old_zip(name: str) -> str:
    """macOS writes UTF-8 names without saying so."""
    try:
        return name.encode("cp437").decode()
    except UnicodeError:
        return name


def _from_disk(name: str) -> str:
    """The same text under every locale."""
    raw = os.fsencode(name)
    try:
        return raw.decode().translate(_VISIBLE)
    except UnicodeDecodeError:
        return raw.decode("latin-1").translate(_VISIBLE)
