"""What the English words of a question suggest. They decide only what trying answers cannot."""

import re

from craps_course.units.craps.judge.question import Role

ADDING = re.compile(r"\b(add|top|deposit|reload|refill|funds|more money)", re.IGNORECASE)
BETTING = re.compile(r"\b(wager|bet|stake)", re.IGNORECASE)
LEAVING = re.compile(r"\b(quit|stop|exit|leave|cash out|done|enough|finish|end)", re.IGNORECASE)
STAYING = re.compile(r"\b(continue|again|another|keep|more|play on|go on)", re.IGNORECASE)
ASKS_AGE = re.compile(r"\b(age|how old)\b", re.IGNORECASE)
ENGLISH = re.compile(r"\b(continue|again|another|play|playing|add|money|you|your)\b", re.IGNORECASE)
YES_OR_NO = re.compile(r"\b(yes)\b.{1,8}\b(no)\b", re.IGNORECASE | re.DOTALL)
BARE_ENTER = re.compile(
    r"\b((press|hit|just) \W?(enter|return)|(enter|return)\W? (to|for|if)|blank|empty|nothing"
    r"|anything|any (other )?key)\b|\b(enter|return) ?=",
    re.IGNORECASE,
)
"""A question that tells the player what an empty answer does."""


def is_about_leaving(wording: str) -> bool:
    """Whether a yes to these words would mean stopping."""
    leaving, staying = LEAVING.search(wording), STAYING.search(wording)
    return leaving is not None and (staying is None or leaving.start() < staying.start())


def sounds_like(wording: str) -> Role | None:
    """Which of the game's two yes-or-no questions these words ask, if either."""
    if BARE_ENTER.search(wording):
        return None
    if ADDING.search(wording):
        return "top_up"
    return "continue" if STAYING.search(wording) else None
