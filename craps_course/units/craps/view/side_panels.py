"""The chart beside the felt. Most moves leave it as it was, so the last drawings are kept."""

from functools import lru_cache

from craps_course.ui.charts import bar_chart, line_chart
from craps_course.ui.dashboard.panels import card, div
from craps_course.units.craps.play.throws import TOTALS
from craps_course.units.craps.view.words import dollars

SIZE = (440, 130)


@lru_cache(maxsize=4)
def balance_card(history: tuple[tuple[int, float], ...]) -> str:
    if not history or not history[-1][0]:
        return _card("Balance, game by game", div("ct-quiet", "Play a game to begin."))
    amounts = [amount for _, amount in history]
    description = f"The balance went from {dollars(amounts[0])} to {dollars(amounts[-1])}."
    chart = line_chart(
        {"Balance": history},
        description,
        y_range=(min(0, *amounts), max(1, *amounts)),
        level=("Start", amounts[0]),
        legend=False,
        size=SIZE,
    )
    return _card("Balance, game by game", chart)


@lru_cache(maxsize=4)
def totals_card(counts: tuple[int, ...]) -> str:
    if not any(counts):
        return _card("How often each total came", div("ct-quiet", "Roll to begin."))
    bars = {str(total): count for total, count in zip(TOTALS, counts, strict=True)}
    description = ", ".join(f"{total} came {count} times" for total, count in bars.items())
    return _card("How often each total came", bar_chart(bars, description, size=SIZE))


def _card(title: str, body: str) -> str:
    return card(title, div("ct-graph", body), "ct-graph-card")
