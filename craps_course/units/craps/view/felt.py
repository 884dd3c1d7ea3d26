"""Draws the felt: the point boxes and puck, the dice, the pass line and the latest rolls."""

from typing import Any

from craps_course.harness.values import describe
from craps_course.play.tables import Table
from craps_course.ui.dashboard.panels import plain
from craps_course.units.craps.pictures import die_svg
from craps_course.units.craps.play.scene import Scene
from craps_course.units.craps.play.tables import has_money, plays_games
from craps_course.units.craps.play.throws import Throw
from craps_course.units.craps.rules import POINTS
from craps_course.units.craps.view.words import call_out, dollars

CHIPS = (1, 5, 25, 100)
TALLEST_STACK = 5
_PAINTED = {6: "SIX", 9: "NINE"}
_OUTCOMES = {"win": "won", "loss": "lost", "point_set": "point set"}


def layout(table: Table, state: Scene, fresh: bool) -> str:
    """All above the pass line. `fresh` dice tumble in; the others just lie there."""
    tally = state.tally
    last = tally.throws[-1] if tally.throws else None
    top = _points(tally.point, last) if table.name != "dice" else ""
    # The count makes each throw's markup new, which is what restarts the animation.
    return (
        f'<div class="{"ct-fresh" if fresh else ""}" data-rolls="{tally.rolls}">{top}'
        f'<div class="ct-middle">{_left(table, state)}{_dice(state, last)}{_right(table, state)}'
        f"</div>{_call_out(table, state, last)}</div>"
    )


def pass_line(wager: int | None, result: str = "") -> str:
    stack = _stack(wager, result) if wager is not None else ""
    return (
        f'<div class="ct-pass"><span>PASS</span><div class="ct-spot">{stack}</div>'
        "<span>LINE</span></div>"
    )


def history(throws: tuple[Throw, ...]) -> str:
    rolls = "".join(map(_past_roll, reversed(throws)))
    label = "Rolls, newest first" if throws else "&nbsp;"
    return (
        f'<div class="ct-history"><small>{label}</small>'
        f'<div class="ct-rolls" role="list">{rolls}</div></div>'
    )


def _past_roll(throw: Throw) -> str:
    total = _text(throw.total)
    words = ", ".join(filter(None, (total, _OUTCOMES.get(throw.verdict or ""))))
    return (
        f'<span class="ct-roll ct-{throw.verdict}" role="listitem" title="{words}" '
        f'aria-label="{words}">{total}</span>'
    )


def _points(point: int | None, last: Throw | None) -> str:
    boxes = "".join(
        f'<div class="ct-box{" ct-word" * (each in _PAINTED)}{" ct-lit" * (each == point)}">'
        f"{_PAINTED.get(each, each)}</div>"
        for each in POINTS
    )
    places = f"--from:{_box_of(last.point if last else None)};--to:{_box_of(point)}"
    side, words = ("off", "No point is set") if point is None else ("on", f"The point is {point}")
    return (
        f'<div class="ct-points" role="img" aria-label="{words}"><div class="ct-box"></div>{boxes}'
        f'<div class="ct-puck ct-{side}" style="{places}"><b>{side.upper()}</b></div></div>'
    )


def _box_of(point: int | None) -> int:
    return POINTS.index(point) + 1 if point in POINTS else 0


def _dice(state: Scene, last: Throw | None) -> str:
    if last is None:
        return f'<div class="ct-dice ct-idle" aria-hidden="true">{_die(3, -8)}{_die(4, 9)}</div>'
    rolls = state.tally.rolls
    tilts = (rolls * 7 % 29 - 14, 14 - rolls * 11 % 29)
    return f'<div class="ct-dice">{"".join(map(_die, last.dice, tilts))}</div>'


def _die(face: Any, tilt: int) -> str:
    real = type(face) is int and 1 <= face <= 6
    body = die_svg(face) if real else _text(face)
    return f'<div class="ct-die{"" if real else " ct-odd"}" style="--tilt:{tilt}deg">{body}</div>'


def _call_out(table: Table, state: Scene, last: Throw | None) -> str:
    if last is None:
        return f'<div class="ct-call-out"><i>{table.caption}</i></div>'
    return (
        f'<div class="ct-call-out ct-{last.verdict}"><span class="ct-total">{_text(last.total)}'
        f"</span>{plain(call_out(last, table))}</div>"
    )


def _left(table: Table, state: Scene) -> str:
    purse = state.purse
    if not has_money(table):
        longest = state.tally.longest_game if plays_games(table) else 0
        return _plaque(
            "Rolls", f"{state.tally.rolls:,}", f"longest game: {longest}" * bool(longest)
        )
    if purse.balance is None or purse.start is None:
        return _plaque("Balance", "\N{EN DASH}", "")
    remark = f"started with {dollars(purse.start)}"
    if state.balance_changed and len(purse.history) > 1:
        change = purse.balance - purse.history[-2][1]
        remark = (
            f'<em class="ct-change">{"up" if change > 0 else "down"} {dollars(abs(change))}</em>'
        )
    return _plaque("Balance", dollars(purse.balance), remark)


def _right(table: Table, state: Scene) -> str:
    tally = state.tally
    if table.name == "dice":
        return "<div></div>"
    share = f"{tally.wins / tally.games:.0%} won" if tally.games else "no games yet"
    return _plaque("Won : lost", f"{tally.wins:,} : {tally.losses:,}", share)


def _plaque(label: str, figure: str, remark: str) -> str:
    return (
        f'<div class="ct-plaque"><small>{label}</small><b>{figure}</b>'
        f"<span>{remark or '&nbsp;'}</span></div>"
    )


def _stack(wager: int, result: str) -> str:
    chips: list[int] = []
    for value in reversed(CHIPS):
        chips += [value] * min((max(wager, 1) - sum(chips)) // value, TALLEST_STACK - len(chips))
    drawn = "".join(
        f'<i class="ct-chip-{value}" style="--up:{height};--of:{len(chips) - 1}">'
        f"{f'<b>{dollars(wager)}</b>' if height == len(chips) - 1 else ''}</i>"
        for height, value in enumerate(chips)
    )
    label = f"A wager of {dollars(wager)}"
    return f'<div class="ct-stack ct-{result}" role="img" aria-label="{label}">{drawn}</div>'


def _text(value: Any) -> str:
    return plain(describe(value, 8))
