"""Runs a sitting for the dashboard or the terminal, and says what came of each move."""

from collections.abc import Callable

from craps_course.errors import CourseError
from craps_course.harness import Run
from craps_course.harness.live import Halted
from craps_course.play.blockers import Blocker, run_blocker, unwritten
from craps_course.play.tables import Table
from craps_course.units.casino import UNIT
from craps_course.units.casino.play import autoplay, words
from craps_course.units.casino.play.edges import Edges
from craps_course.units.casino.play.engine import Engine, HouseRules
from craps_course.units.casino.play.payouts import dollars
from craps_course.units.casino.play.sitting import Move, Player, Refused, Scene, Sitting
from craps_course.units.casino.play.spots import Spot
from craps_course.units.casino.play.tables import FULL
from craps_course.workbook import Work


class Dealer:
    """After each call, `said` is the news, and `blocker` or `refusal` is what went wrong."""

    def __init__(self, work: Work, seed: int, table: Table = FULL) -> None:
        self.rules, self.seed, self.table = HouseRules(), seed, table
        self.sitting: Sitting | None = None
        self.said = ""
        self.blocker: Blocker | None = None
        self.refusal: Run | None = None
        self.reload(work)

    @property
    def scene(self) -> Scene:
        return self.sitting.scene if self.sitting else Scene()

    def say(self, text: str) -> None:
        self.said, self.refusal = text, None
        if self.sitting is not None:
            self.blocker = None

    def reload(self, work: Work) -> tuple[int, int]:
        """Take up new code and repeat the moves. Gives how many it accepted, and of how many."""
        moves = self.sitting.moves if self.sitting else []
        self.engine = Engine(work, self.table)
        self._edges = {vig: Edges(self.engine, vig) for vig in (False, True)}
        self._open(self.sitting.opening if self.sitting else Scene())
        if (sitting := self.sitting) is None:
            return 0, 0
        if moves and self._attempt(lambda: [sitting.play(move) for move in moves]):
            self.say("")
        return len(sitting.moves), len(moves)

    @property
    def edges(self) -> Edges:
        return self._edges[self.rules.vig_on_bet]

    def start_again(self, seed: int) -> None:
        """A new sitting for the same players, under `self.rules`."""
        self.seed = seed
        self._open(Scene(tuple(Player(player.name) for player in self.scene.players)))

    def play(self, move: Move) -> bool:
        sitting, before = self.sitting, self.scene
        if sitting is None or not self._attempt(lambda: sitting.play(move)):
            return False
        self.say(words.news(move, before, self.scene))
        return True

    def play_by_itself(self) -> bool:
        """One step of automatic play. False once it cannot go on."""
        sitting, before = self.sitting, self.scene
        if sitting is None or not self._attempt(lambda: autoplay.step(sitting)):
            return False
        rolled = self.scene.thrown > before.thrown
        self.say(words.news(sitting.moves[-1], before, self.scene) if rolled else "Bets go down.")
        return not (rolled and self.scene.rolls[0].stalled)

    def undo(self) -> bool:
        """Whether there was a move to take back."""
        if (sitting := self.sitting) is None:
            return False
        self.say("")
        if not sitting.can_undo:
            return False
        self._attempt(sitting.undo)
        return True

    def take_down(self, pid: int, spot: Spot) -> None:
        """Give back what this player has put on the spot since the last roll."""
        sitting, before = self.sitting, self.scene.player(pid)
        if sitting and self._attempt(lambda: sitting.take_down(pid, spot)):
            chips = dollars(self.scene.player(pid).rack - before.rack)
            self.say(f"{before.name} takes {chips} down from {spot.title}.")
        elif self.refusal:
            self.said = f"That bet stays, since a later one needs it. {self.said}"

    def has(self, spot: Spot) -> bool:
        """Whether this spot's bet is written. If not, `blocker` names it and its lesson."""
        if self.sitting and spot not in self.engine.spots:
            is_written = self.engine.work.has(spot.maker)
            self.say(
                f"{spot.title} is not {'open at this table' if is_written else 'written yet'}."
            )
            self.blocker = unwritten(UNIT, self.engine.work, [spot.maker])
        return spot in self.engine.spots

    def _open(self, opening: Scene) -> None:
        def sit() -> None:
            self.sitting = Sitting(self.engine, self.rules, self.seed, opening)

        self.sitting, self.refusal = None, None
        self.blocker = unwritten(UNIT, self.engine.work, self.table.needs)
        if self.blocker:
            self.said = self.blocker.title
        elif self._attempt(sit):
            self.say(self.table.caption)

    def _attempt(self, job: Callable[[], object]) -> bool:
        try:
            job()
        except CourseError as error:
            self.say(f"Refused. {error}")
        except Refused as refused:
            self.say(f"Refused. {error_of(refused.run)}")
            self.refusal = refused.run
        except Halted as halted:
            asked = Blocker("Your engine asked a question.", "Nobody can answer input() here.")
            blocker = run_blocker(UNIT, self.engine.work, halted.run) or asked
            self.say(f"{blocker.title} That move was not made.")
            self.blocker = blocker
        else:
            return True
        return False


def error_of(run: Run) -> str:
    return run.crash.text if run.crash else ""
