"""Plays many games by the rules on the table, and draws the win rate as it settles."""

from math import log10
from random import Random

import ipywidgets as widgets

from craps_course.checking import CannotTell, NotYet
from craps_course.errors import CourseError
from craps_course.harness import Program
from craps_course.ui.charts import line_chart
from craps_course.ui.dashboard.controls import button
from craps_course.ui.dashboard.frame import styled
from craps_course.ui.dashboard.markup import Panel, html
from craps_course.ui.dashboard.pace import Pace
from craps_course.ui.dashboard.panels import div
from craps_course.units.craps.odds.exact import FAIR_WIN
from craps_course.units.craps.odds.simulation import play, win_rates
from craps_course.units.craps.odds.tabulation import tabulate

GAMES = 100_000
FIRST_SHOWN = 10
MARKS_A_STEP = 6
SIZE = (370, 185)
INVITATION = "Who wins in the long run, the player or the house?"


class LongRun:
    """The games are played at once, and the line is then drawn a little at a time."""

    def __init__(self) -> None:
        self._program, self._random = Program(), Random()
        self._counts: list[tuple[int, int]] = []
        self._shown = 0
        self.pace = Pace(self.step)
        self.pace.widget.value = "fast"
        self.view = Panel()
        start = button(f"Play {GAMES:,} games", self._play, "ct-many")
        self.widget = styled(widgets.VBox([start, self.view]), "ct-card")

    def reset(self, program: Program, seed: int) -> None:
        self.pace.stop()
        self._program, self._random = program, Random(seed)
        self._draw("", INVITATION)

    def _play(self) -> None:
        try:
            batches = play(tabulate(self._program), GAMES, self._random)
            counts = win_rates(batches, GAMES, lambda _: None)
        except (NotYet, CannotTell, CourseError):
            self._draw("", "This game's dice or rules do not work well enough to play so many.")
            return
        self._counts = [(games, wins) for games, wins in counts if games >= FIRST_SHOWN]
        self._shown = 0
        self.step()
        self.pace.start()

    def step(self) -> bool:
        """Draw a little more of the line, and say whether any is left."""
        self._shown += MARKS_A_STEP
        counts = self._counts[: self._shown]
        games, wins = counts[-1]
        headline = html("<b>{:.2%}</b> won after {:,} games", wins / games, games)
        chart = line_chart(
            {"Won so far": [(log10(played), 100 * won / played) for played, won in counts]},
            f"The share of games won, which is {wins / games:.2%} after {games:,}.",
            y_format="{:.4g}%",
            x_ticks={power: f"{10**power:,}" for power in range(1, len(str(games)))},
            level=(f"The rules: {float(FAIR_WIN):.2%}", 100 * float(FAIR_WIN)),
            size=SIZE,
        )
        self._draw(headline, chart)
        return games < GAMES

    def _draw(self, headline: str, body: str) -> None:
        self.view.value = div("ct-rate", headline) + div("ct-run", body)
