"""Draws the felt: the spots with their edges, the chips, the puck and the dice."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from craps_course.ui.dashboard.panels import plain
from craps_course.ui.drawing import PIPS
from craps_course.units.casino.play.payouts import dollars
from craps_course.units.casino.play.sitting import Payout, Scene, Stack
from craps_course.units.casino.play.spots import COMES, LINES, ONE_ROLL, POINTS, Spot
from craps_course.units.casino.play.words import percent
from craps_course.units.casino.view.geometry import SHORT_NAMES, box_of, chip_place, puck_place

_STRAIGHTS = dict(zip(ONE_ROLL, ((1, 1), (2, 1), (6, 5), (6, 6)), strict=False))


def spot_button(spot: Spot, edge: Fraction | None, written: bool, scene: Scene, pid: int) -> str:
    stack = scene.stack(pid, spot.flat)
    chips = (stack.odds if spot.odds else stack.amount) if stack else 0
    fact = f"house edge {percent(edge)}" if written else "not open yet"
    label = plain(f"{spot.title}, {fact}" + (f", {dollars(chips)} up" if chips else ""))
    kind = "number" if spot.key == "come" and spot.number and not spot.odds else spot.key
    classes = f"cs-spot cs-{'odds' if spot.odds else kind}" + " cs-unwritten" * (not written)
    classes += " cs-centre" * (spot.key in (*ONE_ROLL, "hardway") or bool(spot.custom))
    classes += " cs-row" * (spot.number in POINTS and spot.key not in ("hardway", "big"))
    classes += " cs-lit" * (kind == "number" and spot.number == scene.point)
    # Chips put straight on a number miss the come-out, so their edge is not a come bet's.
    caption = "put " if kind == "number" else "odds " if spot.key in COMES and spot.odds else ""
    return (
        f'<button class="{classes}" data-key="{spot.id}" data-do="bet" value="{spot.id}" '
        f'style="{box_of(spot).style}" aria-label="{label}" title="{label}">{_lettering(spot)}'
        f"<small>{caption + percent(edge) if written else ''}</small></button>"
    )


def chips(scene: Scene, fresh: bool) -> str:
    """`fresh` adds the bets that the last roll settled, as they leave."""
    stacks = "".join(each for stack in scene.stacks for each in _stack(stack))
    settled = scene.rolls[0].payouts if fresh and scene.rolls else ()
    x, y = puck_place(scene.point)
    return (
        f'<div class="cs-chips" data-key="chips" aria-hidden="true">'
        f'<i class="cs-puck{" cs-on" * bool(scene.point)}" data-key="puck" style="--x:{x};--y:{y}">'
        f"{'ON' if scene.point else 'OFF'}</i>{stacks}"
        f"{''.join(_leaving(each, scene.thrown) for each in settled)}</div>"
    )


def last_roll(scene: Scene) -> str:
    """The dice, the call and the last few totals. A new key restarts the tumble."""
    faces, call = (scene.rolls[0].faces, scene.rolls[0].call) if scene.rolls else ((4, 3), "")
    totals = "".join(
        f'<i class="{_mood(each.old_point, each.point, sum(each.faces))}">{sum(each.faces)}</i>'
        for each in scene.rolls[:10]
    )
    return (
        f'<div class="cs-last-roll{" cs-idle" * (not scene.rolls)}" data-key="roll-{scene.thrown}">'
        f'<div class="cs-throw">{_dice(faces)}<b>{plain(call[:40]) or "Coming out"}</b></div>'
        f'<div class="cs-history" title="Rolls, newest first">{totals}</div></div>'
    )


def _mood(old_point: int, point: int, total: int) -> str:
    if old_point == point:
        return ""
    return "cs-set" if point else "cs-out" if total == 7 else "cs-made"


def _lettering(spot: Spot) -> str:
    if spot.odds and spot.number:
        return "<b>Don't</b>" if spot.key == "dont_come" else "<b>Come</b>"
    if spot.odds:
        return f"<b>{'Lay odds' if spot.key.startswith('dont') else 'Odds'}</b>"
    if spot.key == "come" and spot.number:
        return f"<b>{ {6: 'Six', 9: 'Nine'}.get(spot.number, spot.number) }</b>"
    if spot.key in ("place", "buy", "lay"):
        return f"<b>{spot.key.title()}</b>"
    name = f"<b>{plain(SHORT_NAMES.get(spot.key, spot.title))}</b>"
    if spot.key == "field":
        return f"<span>2 · 3 · 4 · 9 · 10 · 11 · 12</span>{name}"
    if spot.key == "hardway":
        return _dice((spot.number // 2,) * 2) + name
    return _dice(_STRAIGHTS[spot.key]) + name if spot.key in _STRAIGHTS else name


def _dice(faces: Sequence[int]) -> str:
    dice = (
        "".join(f'<u style="grid-area:{down + 2}/{across + 2}"></u>' for across, down in PIPS[face])
        for face in faces
    )
    return f'<span class="cs-dice">{"".join(f"<em>{die}</em>" for die in dice)}</span>'


def _stack(stack: Stack) -> Iterator[str]:
    is_contract = stack.spot.key in (*LINES, *COMES)
    badge = "" if stack.override is None else f"<s>{'ON' if stack.override else 'OFF'}</s>"
    yield _chip(str(stack.serial), stack.spot, stack.pid, stack.amount, badge * (not is_contract))
    if stack.odds:
        behind = stack.spot.behind if is_contract else stack.spot
        yield _chip(f"{stack.serial}-odds", behind, stack.pid, stack.odds, badge)


def _chip(key: str, spot: Spot, pid: int, amount: int, badge: str) -> str:
    x, y = chip_place(spot, pid - 1)
    return (
        f'<i class="cs-chip cs-seat-{pid}" data-key="chip-{key}" data-on="{spot.id}" '
        f'style="--x:{x:g};--y:{y:g}">{amount}{badge}</i>'
    )


def _leaving(paid: Payout, thrown: int) -> str:
    x, y = chip_place(paid.stack.spot, paid.stack.pid - 1)
    mood = "cs-won" if paid.pay > 0 else "cs-lost" if paid.pay else ""
    text = f"{paid.pay:+,}" if paid.pay else "back"
    return (
        f'<i class="cs-pay {mood}" data-key="pay-{thrown}-{paid.stack.serial}" '
        f'style="--x:{x:g};--y:{y:g}">{text}</i>'
    )
