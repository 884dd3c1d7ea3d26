"""How long a click takes in the kernel, at the start of a sitting and 1,000 games in.

The peer is the same program rerun by the harness with every event recorded and nothing drawn,
which is the least that a dashboard without `Request.skip` would pay. The browser's own
share is not included.

    python benchmarks/dashboard.py [--games N]
"""

import argparse
import statistics
import time
from collections import defaultdict
from dataclasses import replace

from timing import milliseconds

from craps_course.harness import LocalRunner, Request
from craps_course.kernel.page import Page
from craps_course.play.replay import Replay
from craps_course.play.tables import find_table
from craps_course.settings import find_solutions
from craps_course.units.craps import UNIT
from craps_course.units.craps.play.tables import TABLES
from craps_course.units.craps.view.dashboard import Dashboard

TARGET_MS = 100
GAMES_TIMED = 15


def play_until(board: Dashboard, games: int) -> None:
    """Real moves, but without drawing them."""
    sitting = board.sitting
    assert isinstance(sitting, Replay)
    while board.state.tally.games < games:
        answers = {"wager": "10", "continue": "yes", "top_up": "no"}
        if sitting.wants_dice:
            sitting.throw(200)
        else:
            sitting.answer(answers[str(board.state.role)])
    board.show()


def time_clicks(board: Dashboard) -> dict[str, list[float]]:
    times = defaultdict(list)
    last = board.state.tally.games + GAMES_TIMED
    while board.state.tally.games < last:
        label, games = board.controls.first.description, board.state.tally.games
        took = milliseconds(board.controls.first.click)
        times["Roll, with a new chart" if board.state.tally.games > games else label].append(took)
    return times


def time_peer(board: Dashboard) -> float:
    assert isinstance(board.sitting, Replay)
    moves = [moment.move for moment in board.sitting.moments]
    request = replace(
        Request("main", watch=UNIT.names),
        typed=tuple(text for move in moves for text in move.typed),
        dice=tuple(die for move in moves for die in move.dice),
    )
    runner = LocalRunner(board.work.program)
    return statistics.median(milliseconds(lambda: runner.run(request)) for _ in range(5))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000)
    page = Page("craps", str(find_solutions() / "craps"))
    start = time.process_time()
    board = Dashboard(find_table(TABLES, None), page.work, 1)
    print(f"Opening the table: {1000 * (time.process_time() - start):.0f} ms of CPU")
    board.controls.box.value = "100000"
    board.controls.first.click()
    for games in (0, parser.parse_args().games):
        play_until(board, games)
        times, peer = time_clicks(board), time_peer(board)
        print(f"\n{games:,} games in. Target {TARGET_MS} ms; a full rerun takes {peer:.1f} ms.")
        for label, each in times.items():
            median = statistics.median(each)
            print(
                f"  {label:24} median {median:5.1f} ms   slowest {max(each):5.1f} ms"
                f"   {median / peer:5.2f} x the rerun"
            )


if __name__ == "__main__":
    main()
