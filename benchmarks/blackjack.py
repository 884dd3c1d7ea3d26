"""How long a click at the casino table takes in the kernel, and a round of the experiment.

The experiment's peer is the same rounds played by plain Python, with no guards.
The browser's own share of a click is not included.

    python benchmarks/blackjack.py [--rounds N]
"""

import argparse
import statistics
from itertools import count
from random import Random
from types import SimpleNamespace
from typing import Any

from timing import milliseconds

from craps_course.harness.live import LiveProgram
from craps_course.kernel.page import Page
from craps_course.play.replay import Replay
from craps_course.play.tables import find_table
from craps_course.settings import find_solutions
from craps_course.units.blackjack.play.autoplay import next_answer
from craps_course.units.blackjack.play.tables import TABLES
from craps_course.units.blackjack.play.trials import Contest
from craps_course.units.blackjack.view.dashboard import Dashboard
from craps_course.workbook import Work

TARGET_MS = 100
CLICKS = 40
CONTEST_ROUNDS = 2000
SEATS = {"Timid": 25, "Bold": 75, "my_bot": None}


def play_until(board: Dashboard, rounds: int) -> None:
    """Real moves, but without drawing them. The least bet keeps the player in the game."""
    assert isinstance(board.sitting, Replay)
    while len(board.scene.balances) <= rounds and board.sitting.question:
        answer = next_answer(board.table, board.scene, board.work)
        board.sitting.answer("5" if board.scene.asking == "bet" else str(answer))


def time_clicks(page: Page, rounds: int) -> list[float]:
    """From the first seed whose sitting lasts long enough."""
    for seed in count():
        board = Dashboard(find_table(TABLES, None), page.work, seed)
        board.controls.first.click()
        play_until(board, rounds)
        times = [milliseconds(board.auto_step) for _ in range(CLICKS)]
        if board.scene.asking:
            return times
    raise AssertionError


def contest_round(work: Work, guarded: bool) -> float:
    live = LiveProgram(work.program)
    names: dict[str, Any] = {"print": lambda *_, **__: None}
    exec("\n".join(piece.source for piece in work.program.pieces), names)

    def play() -> None:
        table = Contest(live.names if guarded else SimpleNamespace(**names), SEATS, Random(1))
        for _ in range(CONTEST_ROUNDS):
            if guarded:
                live.renew()
            table.play_round()

    return milliseconds(lambda: live.call(play)) / CONTEST_ROUNDS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=200)
    page = Page("blackjack", str(find_solutions() / "blackjack"))
    guarded, plain = (contest_round(page.work(), each) for each in (True, False))
    print(f"A contest round of three bots: {guarded:.3f} ms, {guarded / plain:.1f} x plain Python")
    for rounds in (0, parser.parse_args().rounds):
        times = time_clicks(page, rounds)
        print(
            f"A click, {rounds} rounds in: median {statistics.median(times):.1f} ms, "
            f"slowest {max(times):.1f} ms (target {TARGET_MS})"
        )


if __name__ == "__main__":
    main()
