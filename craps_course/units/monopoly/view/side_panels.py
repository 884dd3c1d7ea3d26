"""The log of the latest turns, beside the board."""

from functools import lru_cache
from itertools import groupby

from markupsafe import Markup

from craps_course.ui.dashboard.markup import html, joined
from craps_course.ui.dashboard.panels import card, div, scrolling
from craps_course.units.monopoly.play.narrator import Sentence, flowing
from craps_course.units.monopoly.play.scene import Scene
from craps_course.units.monopoly.view.pieces import badge


def log(scene: Scene) -> Markup:
    rows = joined(
        _row(turn, seat, scene.record.seats[seat].name, tuple(entry.sentence for entry in entries))
        for (turn, seat), entries in groupby(scene.log, lambda entry: (entry.turn, entry.player))
    )
    body = div("", rows) if rows else div("ct-quiet", "Nothing has happened yet.")
    return card("The latest turns", scrolling("Log", body), "ct-output mp-log")


@lru_cache(maxsize=64)
def _row(turn: int, seat: int, name: str, sentences: tuple[Sentence, ...]) -> Markup:
    row = '<div class="mp-entry"><small>{}</small>{}<span>{}</span></div>'
    return html(row, turn, badge(seat, name), flowing(sentences))
