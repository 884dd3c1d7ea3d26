"""All that a table shows of one moment in a game."""

import io
import xml.etree.ElementTree as ET
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from craps_course.harness import Program, Run
from craps_course.harness.live import Halted
from craps_course.play.tables import Table
from craps_course.units.monopoly.play.autoplay import RESERVE
from craps_course.units.monopoly.play.match import Match
from craps_course.units.monopoly.play.narrator import Sentence, changes, flowing
from craps_course.units.monopoly.play.position import Misplay, Position, read_position
from craps_course.units.monopoly.play.record import Question, Record

MOVES_TOLD = 24
"""Only the last moves are put into words, since that is the slow part of playing them again."""
LINES_KEPT = 60


class Entry(NamedTuple):
    """A sentence of the log."""

    turn: int
    player: int
    move: int
    sentence: Sentence


@dataclass(frozen=True)
class Scene:
    record: Record
    """The moves that were really made. Changed code may stop short of those that it was given."""
    position: Position = field(default_factory=lambda: Position((), {}))
    question: Question | None = None
    turn: int = 0
    winner: int | None = None
    failure: Run | Misplay | None = None
    dice: tuple[int, int] | None = None
    card: str = ""
    log: tuple[Entry, ...] = ()
    printed: str = ""
    drawing: str | Run = ""
    """The student's own SVG, if it was asked for, or how drawing it failed."""

    @property
    def news(self) -> str:
        last = len(self.record.moves)
        return flowing(entry.sentence for entry in self.log if entry.move == last)


def play(
    program: Program,
    table: Table,
    record: Record,
    *,
    automatic: int = 0,
    seats: Iterable[int] = (),
    drawn: bool = False,
) -> Scene:
    """Make the record's moves, then up to `automatic` more while it is these seats' move."""
    match = _NarratedMatch(program, table, record, dict.fromkeys(seats, RESERVE), automatic)
    match.tell_from = len(record.moves) + automatic - MOVES_TOLD
    match.run()
    if len(match.moves) < match.tell_from + MOVES_TOLD // 2 and match.tell_from > 0:
        # The game stopped before the narrated moves, so play it again to narrate its end.
        return play(program, table, record._replace(moves=tuple(match.moves)), drawn=drawn)
    return match.scene(drawn)


class _NarratedMatch(Match):
    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.tell_from = 0
        self._seen: Position | None = None
        self._dice: tuple[int, int] | None = None
        self._card = ""
        self._log: list[Entry] = []
        self._lines: deque[str] = deque(maxlen=LINES_KEPT)

    @property
    def _telling(self) -> bool:
        return len(self.moves) >= self.tell_from and self.question is None

    def _say(self, sentence: Sentence) -> None:
        if self._telling:
            self._log.append(Entry(self.turn, self.player, len(self.moves), sentence))

    def look(self) -> None:
        if self._telling and self.state is not None:
            before, self._seen = self._seen, read_position(self.state)
            if before is not None and before != self._seen:
                for sentence in changes(before, self._seen, [call.name for call in self.calls]):
                    self._say(sentence)

    def rolled(self, dice: tuple[int, int]) -> None:
        if self._telling:
            if self._seen is None:
                self.look()
            self._dice, self._card = dice, self._card if self.inside("chance") else ""
            throw = f"double {dice[0]}" if dice[0] == dice[1] else f"{dice[0]} and {dice[1]}"
            name = self.record.seats[self.player].name
            self._say(Sentence(name, f"rolls {throw}", stands_first=True))

    def drew(self, card: Any) -> None:
        self._card = str(card.name)[:80]
        self._say(Sentence("", f"The card says: {self._card.removesuffix('.')}"))

    def fell_short(self, debtor: int, amount: int) -> None:
        debt = "tax" if self.inside("tax") else "debt" if self.inside("chance") else "rent"
        name, short = self.record.seats[debtor].name, f"is {amount} short"
        self._say(Sentence(name, f"{short} of the {debt}", debt, short))

    def printed(self, *values: object, **options: Any) -> None:
        if self._telling:
            line = io.StringIO()
            options["file"] = line
            print(*values, **options)
            self._lines.append(line.getvalue()[:1000])

    def scene(self, drawn: bool) -> Scene:
        if isinstance(self.failure, Run):
            with suppress(Halted):
                self.live.call(self.look)
        return Scene(
            self.record._replace(moves=tuple(self.moves)),
            self._seen or Position((), {}),
            self.question,
            self.turn,
            self.winner,
            self.failure,
            self._dice,
            self._card,
            tuple(self._log),
            "".join(self._lines),
            self._drawing() if drawn and self.state is not None else "",
        )

    def _drawing(self) -> str | Run:
        def draw() -> str:
            ui = self.live.names.init_ui(self.state)
            self.live.names.update_ui(ui, self.state, self.player, *self._dice or ())
            if not ET.iselement(ui):
                raise TypeError(f"init_ui returned {ui!r:.40}, and not the picture")
            return ET.tostring(ui, encoding="unicode")

        try:
            return self.live.call(draw)
        except Halted as halt:
            return halt.run
