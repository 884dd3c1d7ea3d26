"""Draws the felt: the point boxes and puck, the dice, the pass line and the latest rolls."""

from functools import lru_cache
from typing import Any

from markupsafe import Markup

from craps_course.harness.values import describe
from craps_course.play.tables import Table
from craps_course.ui.dashboard.markup import html, joined
from craps_course.ui.dashboard.panels import div
from craps_course.units.craps.pictures import die_svg
from craps_course.units.craps.play.scene import Scene
from craps_course.units.craps.play.tables import has_money, plays_games
from craps_course.units.craps.play.throws import Tally, Throw
from craps_course.units.craps.rules import POINTS
from craps_course.units.craps.view.words import call_out, dollars

CHIPS = (1, 5, 25, 100)
TALLEST_STACK = 5
_BLANK = "\N{NO-BREAK SPACE}"
_PAINTED = {6: "SIX", 9: "NINE"}
_OUTCOMES = {"win": "won", "loss": "lost", "point_set": "point set"}


def layout(table: Table, scene: Scene, fresh: bool) -> Markup:
    """All above the pass line. Only `fresh` dice tumble in."""
    tally = scene.tally
    last = tally.throws[-1] if tally.throws else None
    top = _points(tally.point, last.point if last else None) if table.name != "dice" else ""
    middle = div("ct-middle", _left(table, scene), _dice(tally.rolls, last), _right(table, tally))
    # The count makes each throw's markup new, which is what restarts the animation.
    whole = '<div class="{}" data-rolls="{}">{}{}{}</div>'
    return html(whole, "ct-fresh" * fresh, tally.rolls, top, middle, _call_out(table, last))


def pass_line(wager: int | None, result: str = "") -> Markup:
    spot = div("ct-spot", "" if wager is None else _stack(wager, result))
    return html('<div class="ct-pass"><span>PASS</span>{}<span>LINE</span></div>', spot)


def history(throws: tuple[Throw, ...]) -> Markup:
    rolls = joined(_past_roll(_text(throw.total), throw.verdict) for throw in reversed(throws))
    inside = '<small>{}</small><div class="ct-rolls" role="list">{}</div>'
    return div("ct-history", html(inside, "Rolls, newest first" if throws else _BLANK, rolls))


@lru_cache(maxsize=64)
def _past_roll(total: str, verdict: str | None) -> Markup:
    words = ", ".join(filter(None, (total, _OUTCOMES.get(verdict or ""))))
    roll = '<span class="ct-roll ct-{0}" role="listitem" title="{1}" aria-label="{1}">{2}</span>'
    return html(roll, verdict, words, total)


@lru_cache(maxsize=64)
def _points(point: int | None, before: int | None) -> Markup:
    boxes = (
        div(
            "ct-box" + " ct-word" * (n in _PAINTED) + " ct-lit" * (n == point),
            _PAINTED.get(n, str(n)),
        )
        for n in POINTS
    )
    side, words = ("off", "No point is set") if point is None else ("on", f"The point is {point}")
    puck = '<div class="ct-puck ct-{}" style="--from:{};--to:{}"><b>{}</b></div>'
    puck = html(puck, side, _box_of(before), _box_of(point), side.upper())
    row = '<div class="ct-points" role="img" aria-label="{}"><div class="ct-box"></div>{}{}</div>'
    return html(row, words, joined(boxes), puck)


def _box_of(point: int | None) -> int:
    return POINTS.index(point) + 1 if point in POINTS else 0


def _dice(rolls: int, last: Throw | None) -> Markup:
    if last is None:
        idle = '<div class="ct-dice ct-idle" aria-hidden="true">{}{}</div>'
        return html(idle, _die(3, -8), _die(4, 9))
    tilts = (rolls * 7 % 29 - 14, 14 - rolls * 11 % 29)
    return div("ct-dice", *map(_die, last.dice, tilts))


def _die(face: Any, tilt: int) -> Markup:
    real = type(face) is int and 1 <= face <= 6
    style, body = ("ct-die", die_svg(face)) if real else ("ct-die ct-odd", _text(face))
    return html('<div class="{}" style="--tilt:{}deg">{}</div>', style, tilt, body)


def _call_out(table: Table, last: Throw | None) -> Markup:
    if last is None:
        return div("ct-call-out", html("<i>{}</i>", table.caption))
    total = html('<span class="ct-total">{}</span>', _text(last.total))
    return div(f"ct-call-out ct-{last.verdict}", total, call_out(last, table))


def _left(table: Table, scene: Scene) -> Markup:
    purse, tally = scene.purse, scene.tally
    if not has_money(table):
        longest = tally.longest_game if plays_games(table) else 0
        return _plaque("Rolls", f"{tally.rolls:,}", f"longest game: {longest}" * bool(longest))
    if purse.balance is None or purse.start is None:
        return _plaque("Balance", "\N{EN DASH}", "")
    remark = f"started with {dollars(purse.start)}"
    if scene.balance_changed and len(purse.history) > 1:
        change = purse.balance - purse.history[-2][1]
        way = "up" if change > 0 else "down"
        remark = html('<em class="ct-change">{} {}</em>', way, dollars(abs(change)))
    return _plaque("Balance", dollars(purse.balance), remark)


def _right(table: Table, tally: Tally) -> Markup:
    if table.name == "dice":
        return div("")
    share = f"{tally.wins / tally.games:.0%} won" if tally.games else "no games yet"
    return _plaque("Won : lost", f"{tally.wins:,} : {tally.losses:,}", share)


def _plaque(label: str, figure: str, remark: str) -> Markup:
    plaque = '<div class="ct-plaque"><small>{}</small><b>{}</b><span>{}</span></div>'
    return html(plaque, label, figure, remark or _BLANK)


def _stack(wager: int, result: str) -> Markup:
    chips: list[int] = []
    for value in reversed(CHIPS):
        chips += [value] * min((max(wager, 1) - sum(chips)) // value, TALLEST_STACK - len(chips))
    top, amount = len(chips) - 1, html("<b>{}</b>", dollars(wager))
    chip = '<i class="ct-chip-{}" style="--up:{};--of:{}">{}</i>'
    drawn = (html(chip, value, up, top, amount * (up == top)) for up, value in enumerate(chips))
    stack = '<div class="ct-stack ct-{}" role="img" aria-label="A wager of {}">{}</div>'
    return html(stack, result, dollars(wager), joined(drawn))


def _text(value: Any) -> str:
    return describe(value, 8)
