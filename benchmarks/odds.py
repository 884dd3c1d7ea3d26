"""Times the odds lesson's million games, beside calling the same functions for every roll.

Run from the checkout: python benchmarks/odds.py
"""

import contextlib
import io
from functools import partial
from pathlib import Path
from typing import Any

from timing import milliseconds

from craps_course.catalog import load_unit
from craps_course.ui.notebook.session import Session, begin, current
from craps_course.units.craps.lab import simulate

GAMES = 1_000_000
TARGET_SECONDS = 2


def play_directly() -> None:
    """The peer: the loop that a student would write."""
    names: dict[str, Any] = {}
    for piece in current().work().program.pieces:
        exec(piece.source, names)
    die, add = names["roll_die"], names["calculate_sum_dice"]
    first, later = names["first_roll_result"], names["subsequent_roll_result"]
    for _ in range(GAMES):
        point = add(die(), die())
        if first(point) == "point":
            while later(add(die(), die()), point) == "neither":
                pass


def main() -> int:
    begin(Session(load_unit("craps"), 7, Path(__file__).parent.parent / "solutions" / "craps"))
    with contextlib.redirect_stdout(io.StringIO()) as shown:
        ours = milliseconds(partial(simulate, GAMES, seed=1)) / 1000
    if f"of {GAMES:,} games" not in shown.getvalue():
        raise SystemExit(f"The games were not played: {shown.getvalue()}")
    peer = milliseconds(play_directly) / 1000
    print(f"{GAMES:,} games, in CPU seconds (target: under {TARGET_SECONDS})")
    print(f"  simulate, from reading the notebooks to the chart  {ours:.2f}")
    print(f"  calling the functions for every roll               {peer:.2f}")
    print(f"  ratio                                              {peer / ours:.1f}")
    return int(ours >= TARGET_SECONDS)


if __name__ == "__main__":
    raise SystemExit(main())
