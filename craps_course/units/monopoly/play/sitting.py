"""The game on a table: whose moves are automatic, and what can be undone."""

from craps_course.play.tables import Table
from craps_course.units.monopoly.play.record import MAX_MOVES, Record
from craps_course.units.monopoly.play.saving import fingerprint, read_game, write_game
from craps_course.units.monopoly.play.scene import Scene, play
from craps_course.workbook import Work

UNDO_STEPS = 500


class Sitting:
    def __init__(self, table: Table, work: Work, record: Record) -> None:
        self.table, self.work = table, work
        self.automatic = False
        """Whether the computer plays for the people too."""
        self.paused = self.drawn = False
        self._earlier: list[Record] = []
        self._record = record
        self.scene = self._played()

    @property
    def movers(self) -> list[int]:
        """The seats that the computer is playing now."""
        seats = () if self.paused else self._record.seats
        return [at for at, seat in enumerate(seats) if seat.computer or self.automatic]

    @property
    def computer_to_move(self) -> bool:
        return self.scene.question is not None and self.scene.question.player in self.movers

    def answer(self, text: str = "") -> None:
        if (question := self.scene.question) is not None:
            self.begin(self.scene.record.then(question.kind, text))

    def advance(self, all_the_way: bool = False) -> None:
        """Make the computer's next move, or all of them until a person is needed."""
        self._record = self.scene.record
        self.scene = self._played(MAX_MOVES if all_the_way else 1)
        self._record = self.scene.record

    def play_for_everyone(self) -> None:
        self._remember()
        self.automatic, self.paused = True, False

    def pause(self) -> None:
        self.automatic = self.paused = False
        self.paused = self.computer_to_move

    def go_on(self) -> None:
        self.paused = False

    def begin(self, record: Record) -> None:
        """Go to another game or moment. Undo comes back, so nothing is ever lost by it."""
        self._remember()
        self._record, self.automatic, self.paused = record, False, False
        self.refresh()

    def undo(self) -> bool:
        if not self._earlier:
            return False
        self._record = self._earlier.pop()
        self.refresh()
        self.pause()
        return True

    def refresh(self) -> None:
        """Make the same moves again, with `work` as it is now."""
        self.scene = self._played()

    @property
    def moves_left_out(self) -> int:
        """How many moves no longer fit, since the code has changed."""
        return len(self._record.moves) - len(self.scene.record.moves)

    def save(self) -> bytes:
        return write_game(self.scene.record, self.scene.position)

    def resume(self, data: bytes, name: str) -> bool:
        """Whether the moves led to the saved position. A refused file changes nothing."""
        saved = read_game(data, name)
        self.begin(saved.record)
        self.pause()
        return not self.moves_left_out and fingerprint(self.scene.position) == saved.position

    def _remember(self) -> None:
        self._earlier = [*self._earlier[-UNDO_STEPS:], self._record]

    def _played(self, automatic: int = 0) -> Scene:
        program, record = self.work.program, self._record
        return play(
            program, self.table, record, automatic=automatic, seats=self.movers, drawn=self.drawn
        )
