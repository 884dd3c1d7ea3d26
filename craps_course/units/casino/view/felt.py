"""Draws the felt: the spots with their edges, the chips, the puck and the dice."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from craps_course.ui.dashboard.markup import html, joined
from craps_course.ui.dashboard.page import on_projector
from craps_course.ui.drawing import PIPS
from craps_course.units.casino.play.payouts import dollars
from craps_course.units.casino.play.sitting import Payout, Scene, Stack
from craps_course.units.casino.play.spots import COMES, LINES, ONE_ROLL, POINTS, Spot
from craps_course.units.casino.play.words import percent
from craps_course.units.casino.view.geometry import (
    SHORT_NAMES,
    WIDE,
    Box,
    box_of,
    chip_boxes,
    puck_box,
)

_STRAIGHTS = dict(zip(ONE_ROLL, ((1, 1), (2, 1), (6, 5), (6, 6)), strict=False))
TYPE_SIZE, PROJECTOR_TYPE_SIZE = 1.2, 1.6
"""In the felt's own units."""


class _Chip(NamedTuple):
    key: str
    spot: Spot
    style: str
    label: str


def layout(
    spots: Sequence[Spot],
    edges: Mapping[Spot, Fraction | None],
    scene: Scene,
    pid: int,
    fresh: bool,
) -> Markup:
    """Only the spots in `edges` are open. `fresh` adds the last roll's pays, as they leave."""
    buttons = []
    for spot in spots:
        stack = scene.stack(pid, spot.flat)
        chips = (stack.odds if spot.odds else stack.amount) if stack else 0
        edge = percent(edges[spot]) if spot in edges else ""
        buttons.append(_spot_button(spot, edge, chips, spot.number == scene.point))
    felt = (
        '<div class="cs-felt" role="toolbar" aria-label="Betting spots. Arrow keys move." '
        'style="--type:{}cqw">{}</div>'
    )
    size = PROJECTOR_TYPE_SIZE if on_projector() else TYPE_SIZE
    return html(felt, size, joined([*buttons, _last_roll(scene), _chips(scene, fresh, size)]))


@lru_cache(maxsize=512)
def _spot_button(spot: Spot, edge: str, chips: int, is_point: bool) -> Markup:
    fact = f"house edge {edge}" if edge else "not open yet"
    label = f"{spot.title}, {fact}" + (f", {dollars(chips)} up" if chips else "")
    kind = "number" if spot.key == "come" and spot.number and not spot.odds else spot.key
    classes = f"cs-spot cs-{'odds' if spot.odds else kind}" + " cs-unwritten" * (not edge)
    classes += " cs-centre" * (spot.key in (*ONE_ROLL, "hardway") or bool(spot.custom))
    classes += " cs-row" * (spot.number in POINTS and spot.key not in ("hardway", "big"))
    classes += " cs-wide" * (box_of(spot).width > WIDE)
    classes += " cs-lit" * (kind == "number" and is_point)
    # Chips put straight on a number miss the come-out, so their edge is not a come bet's.
    caption = "put " if kind == "number" else ""
    button = (
        '<button class="{0}" data-key="{1}" data-do="bet" value="{1}" style="{2}" '
        'aria-label="{3}" title="{3}">{4}<small>{5}</small></button>'
    )
    small = edge and caption + edge
    return html(button, classes, spot.id, box_of(spot).style, label, _lettering(spot), small)


def _chips(scene: Scene, fresh: bool, size: float) -> Markup:
    side = ("cs-puck cs-on", "ON") if scene.point else ("cs-puck", "OFF")
    pieces = [_piece("puck", puck_box(scene.point), *side)]
    chips = [chip for stack in scene.stacks for chip in _stack(stack)]
    if fresh and scene.rolls:
        chips += [_leaving(paid, scene.thrown) for paid in scene.rolls[0].payouts]
    sharing: defaultdict[Box, list[_Chip]] = defaultdict(list)
    for chip in chips:
        sharing[box_of(chip.spot)].append(chip)
    drawn = {}
    for box, group in sharing.items():
        places, labelled = chip_boxes(box, [chip.label for chip in group], size)
        for chip, place in zip(group, places, strict=True):
            drawn[chip] = _piece(chip.key, place, chip.style, chip.label * labelled, chip.spot.id)
    # An element that changed its place in the markup would not slide.
    pieces += [drawn[chip] for chip in chips]
    return html(
        '<div class="cs-chips" data-key="chips" aria-hidden="true">{}</div>', joined(pieces)
    )


def _last_roll(scene: Scene) -> Markup:
    """The dice, the call and the last few totals. A new key restarts the tumble."""
    faces, call = (scene.rolls[0].faces, scene.rolls[0].call) if scene.rolls else ((4, 3), "")
    return html(
        '<div class="cs-last-roll{}" data-key="roll-{}"><div class="cs-throw">{}<b>{}</b></div>'
        '<div class="cs-history" title="Rolls, newest first">{}</div></div>',
        " cs-idle" * (not scene.rolls),
        scene.thrown,
        _dice(faces),
        call[:40] or "Coming out",
        joined(_total(roll.old_point, roll.point, sum(roll.faces)) for roll in scene.rolls[:10]),
    )


def _total(old_point: int, point: int, total: int) -> Markup:
    style = "cs-set" if point else "cs-out" if total == 7 else "cs-made"
    return html('<i class="{}">{}</i>', "" if old_point == point else style, total)


def _lettering(spot: Spot) -> Markup:
    name = html("<b>{}</b>", _name(spot))
    if spot.key == "field":
        return html("<span>2 · 3 · 4 · 9 · 10 · 11 · 12</span>{}", name)
    if spot.key == "hardway":
        return _dice((spot.number // 2,) * 2) + name
    return _dice(_STRAIGHTS[spot.key]) + name if spot.key in _STRAIGHTS else name


def _name(spot: Spot) -> str:
    if spot.odds:
        return "Lay odds" if spot.key.startswith("dont") else "Odds"
    if spot.key == "come" and spot.number:
        return {6: "Six", 9: "Nine"}.get(spot.number, str(spot.number))
    if spot.key in ("place", "buy", "lay"):
        return spot.key.title()
    return SHORT_NAMES.get(spot.key, spot.title)


@lru_cache(maxsize=36)
def _dice(faces: tuple[int, ...]) -> Markup:
    pip = '<u style="grid-area:{}/{}"></u>'
    dice = (joined(html(pip, y + 2, x + 2) for x, y in PIPS[face]) for face in faces)
    return html('<span class="cs-dice">{}</span>', joined(html("<em>{}</em>", die) for die in dice))


def _stack(stack: Stack) -> Iterator[_Chip]:
    """A contract bet cannot be switched off, so its "on" or "off" goes on its odds."""
    is_contract, style = stack.spot.key in (*LINES, *COMES), f"cs-chip cs-seat-{stack.pid}"
    switched = "" if stack.override is None else " on" if stack.override else " off"
    label = str(stack.amount) + switched * (not is_contract)
    yield _Chip(f"chip-{stack.serial}", stack.spot, style, label)
    if stack.odds:
        behind = stack.spot.behind if is_contract else stack.spot
        yield _Chip(f"chip-{stack.serial}-odds", behind, style, f"{stack.odds}{switched}")


def _leaving(paid: Payout, thrown: int) -> _Chip:
    key, label = f"pay-{thrown}-{paid.stack.serial}", f"{paid.pay:+}" if paid.pay else "back"
    return _Chip(key, paid.stack.spot, f"cs-pay {pay_style(paid)}", label)


def pay_style(paid: Payout) -> str:
    return "cs-won" if paid.pay > 0 else "cs-lost" if paid.pay else ""


@lru_cache(maxsize=128)
def _piece(key: str, box: Box, style: str, label: str, on: str = "") -> Markup:
    piece = '<i class="{}" data-key="{}" data-on="{}" style="{}">{}</i>'
    return html(piece, style, key, on, box.style, label)
