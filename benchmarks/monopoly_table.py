"""How long a click on the Monopoly table takes in the kernel, early in a game and late.

A click plays the student's game again from its start, and draws the board. The peer is that
same game in bare Python, with no guards and nothing drawn. The browser's share is not included.

    python benchmarks/monopoly_table.py
"""

import statistics
from itertools import count
from random import Random
from typing import Any

from timing import milliseconds

from craps_course.harness import Program
from craps_course.kernel.page import Page
from craps_course.settings import find_solutions
from craps_course.units.monopoly.play.record import MAX_MOVES, NAMES, Record, Seat
from craps_course.units.monopoly.play.scene import play
from craps_course.units.monopoly.play.tables import FULL
from craps_course.units.monopoly.view.dashboard import Dashboard

TARGET_MS = 100
CLICKS = 30
TURNS = (20, 500, 950)


def longest_game(program: Program) -> Record:
    """The first seed whose game, for five, runs to the limit of 1,000 turns."""
    records = (Record(tuple(map(Seat, NAMES)), seed) for seed in count())
    scenes = (play(program, FULL, each, automatic=MAX_MOVES, seats=range(5)) for each in records)
    return next(scene.record for scene in scenes if scene.turn == 1000)


def cut_at(program: Program, whole: Record, turn: int) -> Record:
    record = whole._replace(moves=whole.moves[:turn])
    while (reached := play(program, FULL, record).turn) < turn:
        record = whole._replace(moves=whole.moves[: len(record.moves) + (turn - reached + 1) // 2])
    return record


def time_peer(program: Program, record: Record, turn: int) -> float:
    names: dict[str, Any] = {"print": lambda *_: None}
    for piece in program.pieces:
        exec(piece.source, names)

    def rerun() -> None:
        answers = (move.answer for move in record.moves if move.kind != "roll")
        state = names["render_game"](list(NAMES), Random(record.seed), lambda _: next(answers))
        names["game"](state, turn)

    return statistics.median(milliseconds(rerun) for _ in range(9))


def main() -> None:
    board = Dashboard(FULL, Page("monopoly", str(find_solutions() / "monopoly")).work, 0)
    board.controls.first.click()
    program = board.sitting.work.program
    whole = longest_game(program)
    print(f"CPU time of {CLICKS} clicks, with five players. The target is {TARGET_MS} ms.")
    for turn in TURNS:
        board.sitting.begin(cut_at(program, whole, turn))
        board.show()
        times = [milliseconds(board.controls.first.click) for _ in range(CLICKS)]
        assert board.sitting.scene.turn > turn, "the clicks did not play on"
        median, peer = statistics.median(times), time_peer(program, whole, turn)
        print(
            f"  turn {turn:3}   median {median:5.1f} ms   slowest {max(times):5.1f} ms"
            f"   {median / peer:5.1f} x bare Python ({peer:.1f} ms)"
        )


if __name__ == "__main__":
    main()
