"""The five small tables and the full game: what each needs, and how it is started."""

from importlib.resources import files

from craps_course.harness import Piece, Program, Request
from craps_course.play.tables import Table
from craps_course.workbook import Work

DICE = ("roll_die", "calculate_sum_dice")
RESULTS = (*DICE, "first_roll_result", "subsequent_roll_result")
MONEY = ("get_bank_balance", "get_wager_amount", "is_valid_wager_amount")
_DRIVER = "__driver__"

TABLES = (
    Table("rules", ("display_game_rules",), "Your rules, our dice"),
    Table("dice", DICE, "Your dice"),
    Table("first_roll", (*DICE, "first_roll_result"), "First rolls only"),
    Table("point", RESULTS, "Playing for the point"),
    Table("wager", (*RESULTS, *MONEY), "Playing for money"),
    Table(None, ("main",), "Your game"),
)


def plays_games(table: Table) -> bool:
    """Whether throws follow on from one another, or each stands alone."""
    return table.name not in ("dice", "first_roll")


def has_money(table: Table) -> bool:
    return table.name in ("wager", None)


def how_to_run(table: Table, work: Work) -> tuple[Program, Request]:
    """The student's `main` or, at a small table, their functions under one of our drivers."""
    if table.name is None:
        return work.program, Request("main")
    source = files(__package__).joinpath("drivers.py").read_text(encoding="utf-8")
    driver = Piece(f"{source}\n{_DRIVER} = {table.name}", "the croupier")
    written = (piece for piece in work.program.pieces if work.stubs.isdisjoint(piece.names))
    program = Program(tuple(written), ((_DRIVER, Program((driver,))),))
    return program, Request(scenario=f"def deal(work): work.{_DRIVER}(work)")
