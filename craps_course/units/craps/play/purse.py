"""The balance that the student's program holds, which may not be the one that it should."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from craps_course.checking.numbers import numbers_in
from craps_course.harness import Called, Run

_BALANCE = re.compile("balance|bank", re.IGNORECASE)


@dataclass(frozen=True)
class Purse:
    balance: float | None = None
    start: float | None = None
    holders: tuple[str, ...] = ()
    """The variables that took the starting balance, outermost first."""
    moved: frozenset[str] = frozenset()
    """The holders that have changed since. The others may only record the starting balance."""
    history: tuple[tuple[int, float], ...] = ()
    """Each new balance, with the number of games played by then."""
    zeros: tuple[str, ...] = ()
    """The variables that began at 0. One may be a running profit."""

    @classmethod
    def opened(cls, start: int, numbers: Mapping[str, float], games: int) -> "Purse":
        holders = tuple(name for name, value in numbers.items() if value == start)
        zeros = tuple(name for name, value in numbers.items() if value == 0)
        return cls(start, start, holders, history=((games, start),), zeros=zeros)

    def after(self, run: Run, likely: Collection[float], games: int) -> "Purse":
        """`likely` are balances to look for in the output, if no variable can be read."""
        if self.holders and not self.moved and self._keeps_a_profit(run, likely):
            return replace(self, holders=()).after(run, likely, games)
        held = {name: run.numbers[name] for name in self.holders if name in run.numbers}
        moved = self.moved.union(name for name, value in held.items() if value != self.start)
        if run.crash and self.holders and not held:
            # Its variable now holds something else, such as None.
            return replace(self, balance=None)
        # A helper's parameter may be a copy from before the game, so the outermost one counts.
        candidates = [value for name, value in held.items() if name in moved]
        if not moved:
            candidates = list(held.values())
        readings = candidates or _named(run.numbers) or _printed(run, likely) or _topped_up(run)
        balance = next(iter(readings), None)
        if balance is None or balance == self.balance:
            return replace(self, moved=moved)
        start = balance if self.start is None else self.start
        history = (*self.history, (games, balance))
        return replace(self, balance=balance, start=start, moved=moved, history=history)

    def _keeps_a_profit(self, run: Run, likely: Collection[float]) -> bool:
        """Whether it printed the untouched start plus a running profit, so no variable has it."""
        if self.start is None or any(run.numbers.get(name) != self.start for name in self.holders):
            return False
        profits = filter(None, map(run.numbers.get, self.zeros))
        return any(self.start + profit in _printed(run, likely) for profit in profits)


def _named(numbers: Mapping[str, float]) -> list[float]:
    """For a program that never asked, and began with something like `balance = 100`."""
    named = [value for name, value in numbers.items() if _BALANCE.fullmatch(name.split(".")[-1])]
    return named[:1]


def _topped_up(run: Run) -> list[float]:
    calls = [event for event in run.events if isinstance(event, Called)]
    sums = [call.value for call in calls if call.name == "add_to_bank_balance"]
    return [amount for amount in sums if type(amount) is int and abs(amount) < 1e100]


def _printed(run: Run, likely: Collection[float]) -> list[float]:
    """For a balance kept in a list or an object, and for a program that has ended."""
    lines = run.printed.splitlines()[::-1]
    found = [number for line in lines for number in numbers_in(line)[::-1] if number in likely]
    labelled = [
        amount for line in lines if _BALANCE.search(line) for amount in numbers_in(line)[-1:]
    ]
    return [*found, *labelled] if likely else []
