"""Reads the times that learning systems write in their user's language."""

import re
from collections.abc import Iterable
from datetime import datetime

# Such as 9:26 PM, 21h26 or 926 p. m., since a file's name cannot hold a colon.
_CLOCK = re.compile(
    r"(?P<date>.*\d{4}.*?)(?<!\d)(?P<hour>\d\d?)[:_.h]?(?P<minute>\d\d)(?P<second>:\d\d)?"
    r" ?(?:(?P<half>[AP])\.? ?M\.?)?",
    re.IGNORECASE,
)
_DAY_OR_MONTH_FIRST = re.compile(r"(?<![\d/._-])(\d\d?)[/._ -]+(\d\d?)[/._ -]+\d{4}")
_YEARS = range(2000, 2100)
"""Any other is of another calendar."""


def read_times(texts: Iterable[str]) -> dict[str, datetime]:
    """The time in each text that has exactly one reading. None has a zone."""
    spelt = {text: plain for text in sorted(set(texts)) if (plain := _with_plain_clock(text))}
    if not spelt:
        return {}
    from dateparser.date import DateDataParser  # Slow, and only two systems need it.

    # Trying the last language first is what makes a whole class quick.
    parser = DateDataParser(
        try_previous_locales=True, settings={"STRICT_PARSING": True, "PARSERS": ["absolute-time"]}
    )
    times = ((text, parser.get_date_data(plain).date_obj) for text, plain in spelt.items())
    return {text: time for text, time in times if time and time.year in _YEARS and not time.tzinfo}


def _with_plain_clock(text: str) -> str:
    """The text with its clock as 9:26 PM. Empty if it has none, or day and month could swap."""
    clock = _CLOCK.fullmatch(" ".join(text.split()))
    if clock is None:
        return ""
    date = clock["date"].replace("_", "-")
    if numbers := _DAY_OR_MONTH_FIRST.search(date):
        first, second = map(int, numbers.groups())
        if first != second and max(first, second) <= 12:
            return ""
    half = f" {clock['half'].upper()}M" if clock["half"] else ""
    return f"{date} {clock['hour']}:{clock['minute']}{clock['second'] or ''}{half}"
