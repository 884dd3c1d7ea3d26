"""The pictures of the Monopoly lessons, as SVG text, under the names that `picture` takes."""

from collections.abc import Callable

from craps_course.units.monopoly.pictures import flows, objects, tiles

PICTURES: dict[str, Callable[..., str]] = {
    "board": tiles.board,
    "layout": tiles.layout,
    "pips": tiles.pips,
    "objects": objects.objects,
    "references": objects.references,
    "copies": objects.copies,
    "state": objects.state,
    "debt": flows.debt,
    "turn": flows.turn,
}
