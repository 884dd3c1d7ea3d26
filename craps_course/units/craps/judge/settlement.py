"""Watches a program's output for the balance that the rules expect."""

import re
from dataclasses import dataclass, field

from craps_course.checking.numbers import numbers_in
from craps_course.harness import Place
from craps_course.units.craps.rules import PAYS, Ending

_CLAIMS = {1: re.compile(r"\byou (win|won)\b", re.I), -1: re.compile(r"\byou los[et]\b", re.I)}


@dataclass
class Settlement:
    """One decided game, and what was printed from its last die to the next wager or the end."""

    ending: Ending
    wager: int
    before: int
    """The balance before this game."""
    start: int
    """The sitting's starting balance."""
    added: int
    """Money added since a balance was last seen to be right."""
    refused: tuple[int, ...]
    later_game: bool
    moves: int
    story_lines: int
    topped_up: int = 0
    """Money added after this game."""
    shown: list[tuple[int, Place | None]] = field(default_factory=list)
    claims: set[int] = field(default_factory=set)
    """1 if it said "you win" before its next question, and -1 for "you lose"."""

    @property
    def change(self) -> int:
        return PAYS[self.ending] * self.wager

    @property
    def after(self) -> int:
        return self.before + self.change

    def read(self, text: str, place: Place | None, *, before_question: bool) -> None:
        self.shown += [(number, place) for number in numbers_in(text)]
        if before_question:
            self.claims |= {side for side, claim in _CLAIMS.items() if claim.search(text)}

    def shows(self, *numbers: int) -> bool:
        return any(number in numbers for number, _ in self.shown)

    @property
    def is_right(self) -> bool:
        # "You are out of money" shows a balance of 0 as well as a digit does.
        return self.after == 0 or self.shows(self.after, self.after + self.topped_up)

    @property
    def announces_wrong_winner(self) -> bool:
        return self.claims == {-PAYS[self.ending]}

    @property
    def place(self) -> Place | None:
        """The line that printed what looks most like a balance."""
        return next((place for _, place in reversed(self._amounts)), None)

    @property
    def _amounts(self) -> list[tuple[int, Place | None]]:
        """The numbers shown that are neither the wager nor small enough to be dice."""
        return [(n, place) for n, place in self.shown if n != self.wager and not 0 < n <= 12]

    def diagnosis(self) -> str:
        """The mistake that best explains the numbers shown in place of the right one."""
        side = PAYS[self.ending]
        if self.added:
            lost = self.shows(self.after - self.added)
            return "top_up_thrown_away" if lost else "top_up_arithmetic"
        if self.shows(*(self.before + side * wager for wager in self.refused)):
            return "new_wager_thrown_away"
        if self.shows(self.before - self.change):
            opening = self.ending in ("natural", "craps")
            return "first_roll_backwards" if opening else "point_backwards"
        if self.before != self.start and self.shows(self.start + self.change):
            return "balance_resets"
        if self.shows(self.before):
            return "balance_never_moves"
        return "balance_arithmetic" if self._amounts else "balance_not_shown"
