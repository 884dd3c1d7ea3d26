"""The chart beside the felt, and the student's own picture of the table."""

from functools import lru_cache

from craps_course.checking import Figure
from craps_course.harness import LocalRunner, Request
from craps_course.play.blockers import run_blocker, unwritten
from craps_course.play.tables import Table
from craps_course.ui.charts import bar_chart, line_chart
from craps_course.ui.dashboard.markup import html
from craps_course.ui.dashboard.page import on_projector
from craps_course.ui.dashboard.panels import card, div
from craps_course.units.blackjack import UNIT
from craps_course.units.blackjack.play.scene import Scene
from craps_course.units.blackjack.view import felt
from craps_course.workbook import Work

SIZE, PROJECTOR_SIZE = (440, 130), (255, 230)
RESULTS = {"win": "won", "push": "pushed", "lose": "lost"}
ENDINGS = ("17", "18", "19", "20", "21", "bust")


def chart(table: Table, scene: Scene) -> str:
    if table.name == "duel":
        count = "<div><b>{}</b> {}</div>"
        counts = (html(count, scene.tally.get(result, 0), word) for result, word in RESULTS.items())
        return card("Your games so far", div("bj-tally", *counts))
    if table.name == "croupier":
        return _endings(tuple({**dict.fromkeys(ENDINGS, 0), **scene.tally}.items()))
    if table.name in ("casino", "round"):
        return _balances(tuple(seat.name for seat in scene.seats), scene.balances)
    return ""


@lru_cache(maxsize=4)
def _endings(counts: tuple[tuple[str, int], ...]) -> str:
    title = "Where the croupier ended"
    if not any(count for _, count in counts):
        return _card(title)
    description = ", ".join(f"{label} came {count} times" for label, count in counts)
    return _card(title, bar_chart(dict(counts), description, size=SIZE))


@lru_cache(maxsize=4)
def _balances(names: tuple[str, ...], rounds: tuple[tuple[int, ...], ...]) -> str:
    title = "Chips, round by round"
    if len(rounds) < 2:
        return _card(title)
    paths = list(zip(*rounds, strict=False))
    ends = ", ".join(f"{name} has {path[-1]}" for name, path in zip(names, paths, strict=False))
    lines = {f"Seat {at + 1}": list(enumerate(path)) for at, path in enumerate(paths)}
    span = min(0, *map(min, paths)), max(1, *map(max, paths))
    size = PROJECTOR_SIZE if on_projector() else SIZE
    return _card(title, line_chart(lines, f"{ends}.", y_range=span, legend=False, size=size))


def _card(title: str, chart: str = "") -> str:
    body = chart or div("ct-quiet", "Play a hand to begin.")
    return card(title, div("bj-graph", body), "bj-graph-card")


def own_drawing(work: Work, scene: Scene) -> str:
    """Shown as an image, in which nothing that the student's text holds can run or be fetched."""
    run = LocalRunner(work.program).run(Request("generate_gui", scene.picture, seed=0))
    if blocker := unwritten(UNIT, work, ["generate_gui"]) or run_blocker(UNIT, work, run):
        return felt.no_drawing(blocker.title if on_projector() else blocker.text())
    if not isinstance(run.value, str) or "<svg" not in run.value:
        return felt.no_drawing("generate_gui did not return the text of an SVG picture.")
    return felt.drawing(Figure("", run.value).address)
