"""The small tables, on which the board gains life lesson by lesson, and the full game."""

from craps_course.play.tables import Table


def _growing(*steps: tuple[str, str, str]) -> list[Table]:
    tables: list[Table] = []
    for name, caption, added in steps:
        tables.append(Table(name, (*(tables[-1].needs if tables else ()), *added.split()), caption))
    return tables


_SMALL = _growing(
    ("tokens", "Your players take a walk", "Player"),
    ("buildings", "Your buildings go up", "Building Tile"),
    ("board", "Your game, set up", "Card render_game"),
    ("moving", "Home pays, and jail holds", "roll home move jail"),
    ("buying", "The campus is for sale", "buy_building upgrade_building"),
    ("rent", "The rent is due", "bankrupt pay_rent tax"),
    ("chance", "The cards are in play", "chance"),
)
_GRADED = tuple(name for name in _SMALL[-1].needs if name != "move")
FULL = Table(None, (*_GRADED, "game_round", "game"), "Last one sane wins")
TABLES = (*_SMALL, Table("turns", FULL.needs[:-1], "Whole turns, doubles and all"), FULL)
