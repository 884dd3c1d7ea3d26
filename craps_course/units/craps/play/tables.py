"""The full game and the five small tables: what each needs, and how it is started."""

from dataclasses import dataclass
from importlib.resources import files

from craps_course.harness import Piece, Program, Request
from craps_course.play.tables import table_named
from craps_course.workbook import Work

DICE = ("roll_die", "calculate_sum_dice")
RESULTS = (*DICE, "first_roll_result", "subsequent_roll_result")
MONEY = ("get_bank_balance", "get_wager_amount", "is_valid_wager_amount")
_DRIVER = "__driver__"


@dataclass(frozen=True)
class Table:
    name: str | None
    title: str
    needs: tuple[str, ...]
    plays_games: bool = True
    """Whether throws follow on from one another, or each stands alone."""
    has_money: bool = False

    def program(self, work: Work) -> Program:
        """The student's code. A small table adds a croupier to call it."""
        if self.name is None:
            return work.program
        source = files(__package__).joinpath("drivers.py").read_text(encoding="utf-8")
        croupier = Piece(f"{source}\n{_DRIVER} = {self.name}", "the croupier")
        written = (each for each in work.program.pieces if work.stubs.isdisjoint(each.names))
        return Program(tuple(written), ((_DRIVER, Program((croupier,))),))

    def request(self, watch: tuple[str, ...]) -> Request:
        if self.name is None:
            return Request("main", watch=watch)
        return Request(scenario=f"def deal(work): work.{_DRIVER}(work)", watch=watch)


FULL_GAME = Table(None, "Your game", ("main",), has_money=True)
SMALL_TABLES = (
    Table("rules", "Your rules, our dice", ("display_game_rules",)),
    Table("dice", "Your dice", DICE, plays_games=False),
    Table("first_roll", "First rolls only", (*DICE, "first_roll_result"), plays_games=False),
    Table("point", "Playing for the point", RESULTS),
    Table("wager", "Playing for money", (*RESULTS, *MONEY), has_money=True),
)


def find_table(name: object) -> Table:
    return table_named(name, {each.name: each for each in SMALL_TABLES if each.name}, FULL_GAME)
