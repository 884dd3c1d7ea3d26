"""The scenarios that run beside a student's code. They only report.

This whole file travels as the source of `call_each`. So it imports nothing of ours, and that must
be the last name that it defines.
"""

import marshal
import random
from typing import Any

RNG = "<rng>"
ASK = "<ask>"
"""In a case's arguments, these stand for a rigged `rng` and a scripted `ask`."""


def call_on_hands(work: Any, name: str, hands: bytes, remember_cards: bool) -> list[Any] | str:
    """The results. If all are small numbers their `repr` comes instead, which travels sooner."""
    import marshal

    class Values(dict):  # type: ignore[type-arg]
        def __missing__(self, card: Any) -> Any:
            return self.setdefault(card, work.value_card(card))

    function = getattr(work, name)
    if remember_cards and type(work.value_card("♠A")) is int:
        function.__globals__["value_card"] = Values().__getitem__
    try:
        results = [function(hand) for hand in marshal.loads(hands)]
    finally:
        if remember_cards:
            function.__globals__["value_card"] = work.value_card
    are_numbers = {int, bool}.issuperset(map(type, results))
    return repr(results) if are_numbers and max(map(abs, results)) < 1000 else results


class NoAnswer(BaseException):
    pass


class Rng(random.Random):
    """`call_each` rigs it anew for each case."""

    __slots__ = ("both_ends", "luck", "report", "tops")
    both_ends: bool
    luck: float
    report: dict[str, Any]
    tops: list[list[str]]

    # randint, randrange and choice all come through here, so each of them is accepted.
    def _randbelow(self, count: int) -> int:
        return int(self.luck * count)

    def random(self) -> Any:
        return self.luck

    def seed(self, a: Any = None, version: int = 2) -> None:
        if a is not None:
            self.report["seeded"] = True

    def shuffle(self, cards: Any) -> None:
        if cards and all(map(_is_words, cards)):
            return  # A list of cheers, say.
        self.report.setdefault("shuffles", []).append(len(cards))
        top = self.tops.pop(0) if self.tops else []
        bottom = top[::-1] if self.both_ends else []
        cards[:] = top + cards[::-1][len(top) + len(bottom) :] + bottom


def _is_words(item: Any) -> bool:
    return isinstance(item, str) and (len(item) > 3 or set(item).isdisjoint("♥♦♣♠"))


def _shared(value: Any, met: set[int]) -> bool:
    if not isinstance(value, list | dict):
        return False
    if id(value) in met:
        return True
    met.add(id(value))
    inner = value.values() if isinstance(value, dict) else value
    return any(_shared(item, met) for item in inner if type(item) not in (str, int))


def _state(value: Any) -> object:
    try:
        return marshal.dumps(value)
    except ValueError:
        return object()


def call_each(work: Any, name: str, scripts: list[tuple[Any, ...]], echo: bool) -> list[Any]:
    """A report for each `Case.script`. With `echo`, questions and answers are printed too.

    It leaves out what is as usual. Arguments that may have changed are given by position.
    """

    def ask(prompt: object = "") -> Any:
        report.setdefault("prompts", []).append(str(prompt))
        if not typed:
            raise NoAnswer
        if echo:
            print(f"{prompt}«{typed[0]}»")
        return typed.pop(0)

    reports, rng, function = [], Rng(), getattr(work, name)
    states = [list(map(_state, script[0])) for script in scripts]
    for given, typed, luck, tops, moves, refused, fresh in scripts:  # noqa: B007
        report: dict[str, Any] = {}
        # A duel may deal from either end, and may shuffle before its first game to no effect.
        rng.luck, rng.report, rng.both_ends = luck, report, bool(moves)
        rng.tops = [] if moves else tops
        args = [rng if arg == RNG else ask if arg == ASK else arg for arg in given]
        try:
            value = function(*args)
            if moves is not None:
                rng.tops, report["shuffles"] = tops, []
                for move in moves:
                    getattr(value, move)()
                attributes = ("player_hand", "dealer_hand", "phase", "result")
                value = {key: getattr(value, key) for key in attributes}
            report["value"] = value
            if fresh:
                report["shared"] = _shared([value, None if moves else given], set())
                report["kept"] = not given and _shared([value, function()], set())
        except NoAnswer:
            report["ending"] = "asked"
        except ValueError:
            if not refused:
                raise
            report["ending"] = "refused"
        reports.append(report)
    for report, script, before in zip(reports, scripts, states, strict=True):
        if (now := list(map(_state, script[0]))) != before:
            report["args"] = {at: arg for at, arg in enumerate(script[0]) if now[at] != before[at]}
    return reports
