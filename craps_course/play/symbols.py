"""Lets a game print its cards anywhere. An exported script carries this, so it is kept plain."""

import codecs
import io
import sys


def allow_plain_symbols() -> None:
    """Print ♣10 as C10 wherever ♣ cannot be written, as in a pipe on Windows."""
    letters = dict(zip("♠♥♦♣♤♡♢♧■", "SHDCSHDC#", strict=True))

    def spell(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        return letters.get(error.object[error.start], "?"), error.start + 1

    codecs.register_error("plain_symbols", spell)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain_symbols")
