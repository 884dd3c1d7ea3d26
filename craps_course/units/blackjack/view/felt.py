"""The cloth and all that lies on it, as HTML. Whatever came from a program is escaped here."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from craps_course.play.tables import Table
from craps_course.ui.charts import COLOURS
from craps_course.ui.dashboard.panels import plain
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


def layout(table: Table, scene: Scene) -> str:
    if scene.statistics:
        return _statistics(scene.statistics)
    if table.name in ("cards", "stack"):
        return _cloth(_plaques(scene.plaques) + _spread(scene.spread), "bj-open")
    step = min(CARD_SECONDS, DEAL_SECONDS / max(len(scene.dealt), 1))
    delays = {card: order * step for order, card in enumerate(scene.dealt)}
    seats = "".join(_seat(scene, place, delays) for place in range(len(scene.seats)))
    return _cloth(
        _plaques(scene.plaques, "ct-code" if table.name == "duel" else "")
        + _croupier(table, scene.croupier, delays)
        + _motto(*_MOTTOES.get(table.name, _CASINO))
        + f'<div class="bj-seats" style="--landed:{len(delays) * step:.2f}s">{seats}</div>',
        "bj-alone" if table.name == "croupier" else "bj-roomy" if len(scene.seats) < 4 else "",
    )


def welcome() -> str:
    return _cloth(f'<div class="bj-welcome">{_card("♠A")}{_card("♥K")}</div>{_motto(*_CASINO)}')


def drawing(address: str) -> str:
    return _cloth(f'<img class="bj-drawing" alt="The table, by generate_gui" src="{address}">')


def no_drawing(reason: str) -> str:
    return _cloth(f'<div class="bj-apology">{plain(reason)}</div>')


def _cloth(body: str, style: str = "") -> str:
    return f'<div class="bj-cloth {style} mathjax_ignore tex2jax_ignore">{body}</div>'


@lru_cache(maxsize=128)
def _art(card: str) -> str:
    try:
        shape = card_back() if card == FACE_DOWN else card_face(card)
    except ValueError:
        return f'<span class="bj-odd">{plain(card)}</span>'
    return f'<svg viewBox="0 0 {shape.width} {shape.height}">{shape.svg}</svg>'


def _card(card: str, delay: float | None = None, motion: str = "bj-dealt") -> str:
    moving = "" if delay is None else f' {motion}" style="animation-delay:{delay:.2f}s'
    return f'<div class="bj-card{moving}">{_art(card)}</div>'


def _hand(hand: Hand, place: int, delays: Mapping[tuple[int, int], float]) -> str:
    cards = []
    for at, card in enumerate(hand.cards):
        turned = (place, at) == (CROUPIER, 1) and (CROUPIER, 0) not in delays
        cards.append(_card(card, delays.get((place, at)), "bj-turned" if turned else "bj-dealt"))
    own = [delay for (owner, _), delay in delays.items() if owner == place]
    held = "".join(cards) or '<div class="bj-card bj-empty"></div>'
    return (
        f'<div class="bj-hand" style="--more:{max(len(cards) - 1, 1)}">{held}'
        f"{_score(hand.score, max(own, default=None))}</div>"
    )


def _score(score: int | None, delay: float | None) -> str:
    if score is None:
        return ""
    style = "bj-bust" if score > 21 else "bj-best" if score == 21 else ""
    late = "" if delay is None else f' bj-late" style="--landed:{delay:.2f}s'
    return f'<b class="bj-score {style}{late}">{score}{" bust" if score > 21 else ""}</b>'


def _croupier(table: Table, hand: Hand, delays: Mapping[tuple[int, int], float]) -> str:
    if table.name in ("score", "bots"):
        return '<div class="bj-croupier"></div>'
    label = "Dealer Hand" if table.name == "duel" else "Croupier"
    return (
        f'<div class="bj-croupier" role="group" aria-label="{label}"><small>{label}</small>'
        f"{_hand(hand, CROUPIER, delays)}</div>"
    )


def _motto(large: str, small: str) -> str:
    # Tables on one page share these ids, which does no harm, since the arcs are all alike.
    lines = "".join(
        f'<path id="bj-arc-{size}" d="M50 {y}Q300 {y + 84} 550 {y}" fill="none"/>'
        f'<text class="bj-{size}"><textPath href="#bj-arc-{size}" startOffset="50%">{words}'
        "</textPath></text>"
        for words, size, y in ((large, "large", -6), (small, "small", 14))
    )
    return f'<svg class="bj-motto" viewBox="0 0 600 64">{lines}</svg>'


def _seat(scene: Scene, place: int, delays: Mapping[tuple[int, int], float]) -> str:
    seat, current = scene.seats[place], place == scene.current
    out = seat.broke and not seat.outcome
    style = "bj-current" if current else "bj-out" if out else ""
    lift = (place - (len(scene.seats) - 1) / 2) ** 2
    turn = ' aria-current="true"' if current else ""
    return (
        f'<div class="bj-seat {style}" role="group" aria-label="{plain(seat.name)}"{turn} '
        f'style="--lift:{lift:g};--colour:{COLOURS[place % len(COLOURS)]}">'
        f'{_hand(seat.hand, place, delays)}<div class="bj-stake">{_chip(seat.bet)}{_verdict(seat)}'
        f'</div><div class="bj-name"><b>{plain(seat.name)}</b>{_about(seat, current)}</div></div>'
    )


def _about(seat: Seat, current: bool) -> str:
    if seat.balance is None:
        return ""
    kind = "to play" if current else f"bot {seat.playfulness}" if seat.is_bot else "human"
    return f"<span><em>{seat.balance:,} chips</em> · {'broke' if seat.broke else kind}</span>"


def _chip(bet: int) -> str:
    clay = next(value for value in (100, 25, 5) if bet >= value or value == 5)
    return f'<i class="bj-chip bj-chip-{clay}" title="Bet"><b>{bet}</b></i>' if bet else ""


def _verdict(seat: Seat) -> str:
    if not seat.outcome:
        return ""
    style = seat.outcome if seat.outcome in VERDICTS else "push"
    change = f" {seat.change:+,}".replace("-", "\N{MINUS SIGN}") if seat.change else ""
    words = plain(VERDICTS.get(seat.outcome, seat.outcome))
    return f'<strong class="bj-verdict bj-{style} bj-late">{words}{change}</strong>'


def _plaques(plaques: Mapping[str, str], style: str = "") -> str:
    each = (f"<div><small>{key}</small><b>{plain(text)}</b></div>" for key, text in plaques.items())
    return f'<div class="bj-plaques {style}">{"".join(each)}</div>'


def _spread(cards: Sequence[tuple[str, str]]) -> str:
    laid = "".join(f"<div>{_card(card)}<b>{plain(label)}</b></div>" for card, label in cards)
    return f'<div class="bj-spread">{laid}</div>'


def _statistics(rows: Sequence[Mapping[str, Any]]) -> str:
    heads = "".join(f'<th scope="col">{key.title()}</th>' for key in COLUMNS)
    body = "".join(
        f"<tr>{''.join(f'<td>{_cell(row.get(key))}</td>' for key in COLUMNS)}</tr>"
        for row in rows[:8]
    )
    return _cloth(
        '<table class="bj-statistics"><caption>The sitting is over</caption>'
        f"<thead><tr>{heads}</tr></thead><tbody>{body}</tbody></table>"
    )


def _cell(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else plain(text_of(value))
