"""Draws the felt: the hands, the bets, the results and the closing statistics."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from markupsafe import Markup

from craps_course.play.tables import Table
from craps_course.ui.charts import COLOURS
from craps_course.ui.dashboard.markup import html, joined
from craps_course.ui.dashboard.panels import div
from craps_course.units.blackjack.card_shapes import card_back, card_face
from craps_course.units.blackjack.play.scene import CROUPIER, FACE_DOWN, Hand, Scene, Seat, text_of

CARD_SECONDS = 0.16
DEAL_SECONDS = 1.3
"""However many cards a move brings, they have all landed by then."""
VERDICTS = {"blackjack": "Blackjack!", "win": "Win", "push": "Push", "lose": "Lose"}
COLUMNS = ("name", "rounds", "wins", "pushes", "losses", "blackjacks", "balance", "broke")
_CASINO = ("BLACKJACK PAYS 3 TO 2", "The croupier draws to 16, and on a soft 17")
_MOTTOES: dict[str | None, tuple[str, str]] = {
    "duel": ("ONE AGAINST THE DEALER", "The dealer draws to 16, and on a soft 17"),
    "score": ("TWENTY-ONE", "An ace counts 11 for as long as it can"),
    "bots": ("THE SAME CARDS FOR ALL", "Only their playfulness differs"),
}

Delays = Mapping[tuple[int, int], float]
"""How many seconds each new card waits before it is dealt, by its place and position."""


def layout(table: Table, scene: Scene) -> Markup:
    if scene.statistics:
        return _cloth(_statistics(scene.statistics))
    if table.name in ("cards", "stack"):
        return _cloth(_plaques(scene.plaques) + _spread(scene.spread), "bj-open")
    step = min(CARD_SECONDS, DEAL_SECONDS / max(len(scene.dealt), 1))
    delays = {card: order * step for order, card in enumerate(scene.dealt)}
    seats = joined(_seat(scene, place, delays) for place in range(len(scene.seats)))
    return _cloth(
        _plaques(scene.plaques, "ct-code" if table.name == "duel" else "")
        + _croupier(table, scene.croupier, delays)
        + _motto(*_MOTTOES.get(table.name, _CASINO))
        + html(
            '<div class="bj-seats" style="--landed:{:.2f}s">{}</div>', len(delays) * step, seats
        ),
        "bj-alone" if table.name == "croupier" else "bj-roomy" if len(scene.seats) < 4 else "",
    )


def welcome() -> Markup:
    return _cloth(div("bj-welcome", _card("♠A"), _card("♥K")) + _motto(*_CASINO))


def drawing(address: str) -> Markup:
    image = '<img class="bj-drawing" alt="The table, by generate_gui" src="{}">'
    return _cloth(html(image, address))


def no_drawing(reason: str) -> Markup:
    return _cloth(div("bj-apology", reason))


def _cloth(body: str, style: str = "") -> Markup:
    return div(f"bj-cloth {style} mathjax_ignore tex2jax_ignore", body)


@lru_cache(maxsize=256)
def _card(card: str, delay: float | None = None, motion: str = "bj-dealt") -> Markup:
    try:
        shape = card_back() if card == FACE_DOWN else card_face(card)
        art = html(
            '<svg viewBox="0 0 {} {}">{}</svg>', shape.width, shape.height, Markup(shape.svg)
        )
    except ValueError:
        art = html('<span class="bj-odd">{}</span>', card)
    if delay is None:
        return div("bj-card", art)
    return html(
        '<div class="bj-card {}" style="animation-delay:{:.2f}s">{}</div>', motion, delay, art
    )


def _hand(hand: Hand, place: int, delays: Delays) -> Markup:
    cards = []
    for at, card in enumerate(hand.cards):
        turned = (place, at) == (CROUPIER, 1) and (CROUPIER, 0) not in delays
        cards.append(_card(card, delays.get((place, at)), "bj-turned" if turned else "bj-dealt"))
    last = max((delay for (owner, _), delay in delays.items() if owner == place), default=None)
    held = (joined(cards) or div("bj-card bj-empty")) + _score(hand.score, last)
    return html('<div class="bj-hand" style="--more:{}">{}</div>', max(len(cards) - 1, 1), held)


def _score(score: int | None, delay: float | None) -> str:
    if score is None:
        return ""
    style, text = ("bj-bust", f"{score} bust") if score > 21 else ("bj-best" * (score == 21), score)
    if delay is None:
        return html('<b class="bj-score {}">{}</b>', style, text)
    return html(
        '<b class="bj-score {} bj-late" style="--landed:{:.2f}s">{}</b>', style, delay, text
    )


def _croupier(table: Table, hand: Hand, delays: Delays) -> Markup:
    if table.name in ("score", "bots"):
        return div("bj-croupier")
    label = "Dealer Hand" if table.name == "duel" else "Croupier"
    group = '<div class="bj-croupier" role="group" aria-label="{0}"><small>{0}</small>{1}</div>'
    return html(group, label, _hand(hand, CROUPIER, delays))


@cache
def _motto(large: str, small: str) -> Markup:
    # Tables on one page share these ids, which does no harm, since the arcs are all alike.
    arc = (
        '<path id="bj-arc-{0}" d="M50 {1}Q300 {2} 550 {1}" fill="none"/><text class="bj-{0}">'
        '<textPath href="#bj-arc-{0}" startOffset="50%">{3}</textPath></text>'
    )
    arcs = html(arc, "large", -6, 78, large) + html(arc, "small", 14, 98, small)
    return html('<svg class="bj-motto" viewBox="0 0 600 64">{}</svg>', arcs)


def _seat(scene: Scene, place: int, delays: Delays) -> Markup:
    seat, current = scene.seats[place], place == scene.current
    lift = (place - (len(scene.seats) - 1) / 2) ** 2
    return html(
        '<div class="bj-seat {0}" role="group" aria-label="{1}"{2} style="{3}">{4}'
        '<div class="bj-stake">{5}</div><div class="bj-name"><b>{1}</b>{6}</div></div>',
        "bj-current" if current else "bj-out" if seat.broke and not seat.outcome else "",
        seat.name,
        Markup(' aria-current="true"') if current else "",
        f"--lift:{lift:g};--colour:{COLOURS[place % len(COLOURS)]}",
        _hand(seat.hand, place, delays),
        _chip(seat.bet) + _verdict(seat),
        _about(seat, current),
    )


def _about(seat: Seat, current: bool) -> str:
    if seat.balance is None:
        return ""
    kind = "to play" if current else f"bot {seat.playfulness}" if seat.is_bot else "human"
    about = '<span><em>{:,} chips</em><i class="bj-kind"> · {}</i></span>'
    return html(about, seat.balance, "broke" if seat.broke else kind)


def _chip(bet: int) -> str:
    value = next(value for value in (100, 25, 5) if bet >= value or value == 5)
    return (
        html('<i class="bj-chip bj-chip-{}" title="Bet"><b>{}</b></i>', value, bet) if bet else ""
    )


def _verdict(seat: Seat) -> str:
    if not seat.outcome:
        return ""
    style = seat.outcome if seat.outcome in VERDICTS else "push"
    change = f" {seat.change:+,}".replace("-", "\N{MINUS SIGN}") if seat.change else ""
    words = VERDICTS.get(seat.outcome, seat.outcome) + change
    return html('<strong class="bj-verdict bj-{} bj-late">{}</strong>', style, words)


def _plaques(plaques: Mapping[str, str], style: str = "") -> Markup:
    plaque = "<div><small>{}</small><b>{}</b></div>"
    return div(f"bj-plaques {style}", *(html(plaque, *pair) for pair in plaques.items()))


def _spread(cards: Sequence[tuple[str, str]]) -> Markup:
    laid = (html("<div>{}<b>{}</b></div>", _card(card), label) for card, label in cards)
    return div("bj-spread", *laid)


def _statistics(rows: Sequence[Mapping[str, Any]]) -> Markup:
    return html(
        '<table class="bj-statistics"><caption>The sitting is over</caption>'
        "<thead><tr>{}</tr></thead><tbody>{}</tbody></table>",
        joined(html('<th scope="col">{}</th>', key.title()) for key in COLUMNS),
        joined(html("<tr>{}</tr>", joined(map(_cell, map(row.get, COLUMNS)))) for row in rows[:8]),
    )


def _cell(value: object) -> Markup:
    text = ("yes" if value else "no") if isinstance(value, bool) else text_of(value)
    return html("<td>{}</td>", text)
