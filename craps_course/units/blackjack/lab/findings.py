"""The experiment's results, in words, tables and charts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import inf, sqrt
from statistics import fmean

from markupsafe import Markup

from craps_course.ui.charts import bar_chart, grouped_bar_chart, line_chart
from craps_course.ui.messages import Message
from craps_course.units.blackjack.exercises.my_bot import BEST_HOUSE_BOT
from craps_course.units.blackjack.play.odds import (
    BUST,
    CHANCES,
    ENDINGS,
    Situation,
    Strategy,
    croupier_endings,
    winnings,
)
from craps_course.units.blackjack.play.trials import BET

USUAL_LUCK = 2
SUSPICIOUS_LUCK = 4
"""In standard errors. A right croupier strays this far about once in 2,500 runs."""
SQUARES = {"hit": ("H", "#bfe3c9"), "stand": ("S", "#f5c6c0"), "double": ("D", "#ffd978")}


def rank(value: int) -> str:
    return "A" if value == 11 else str(value)


def of_totals(counts: Counter[int]) -> Message:
    hands, exact = counts.total(), dict.fromkeys(counts, 0.0) | dict(croupier_endings())
    endings = sorted({*counts, *ENDINGS})
    labels = ["bust" if ending == BUST else str(ending) for ending in endings]
    shares = {
        "Your croupier": [100 * counts[ending] / hands for ending in endings],
        "Exact": [100 * exact[ending] for ending in endings],
    }
    headline = f"Your croupier went bust in {counts[BUST]:,} of {hands:,} hands."
    description = "The share of hands at each total, beside its exact chance. A table follows."
    message = Message(headline).chart(
        grouped_bar_chart(labels, shares, description, x_title="Final total", y_format="{:g}%")
    )
    rows = [(name, *(f"{share:.2f}%" for share in row)) for name, row in shares.items()]
    message.table(rows, ("Ends on", *labels))
    strays = [
        label
        for label, ending in zip(labels, endings, strict=True)
        if _is_stray(counts[ending], hands, exact[ending])
    ]
    if not strays:
        return message.say("Luck alone could make gaps of this size.")
    return message.warning(
        f"Luck can hardly explain the gap at {', '.join(strays)}. "
        "Run progress() to see which function to look at."
    )


def _is_stray(count: int, hands: int, chance: float) -> bool:
    slack = SUSPICIOUS_LUCK * sqrt(hands * chance * (1 - chance)) + (chance > 0)
    return abs(count - hands * chance) > slack


def of_busts(shares: Mapping[int, float]) -> Message:
    bars = {rank(value): round(100 * share, 1) for value, share in shares.items()}
    most, least = max(bars, key=lambda up: bars[up]), min(bars, key=lambda up: bars[up])
    listed = ", ".join(f"{up}: {share}%" for up, share in bars.items())
    chart = bar_chart(bars, f"Busts by up card. {listed}.", x_title="Up card", y_format="{:g}%")
    return Message(
        f"Your croupier went bust most when showing {most} ({bars[most]}%), "
        f"and least when showing {least} ({bars[least]}%)."
    ).chart(chart)


def of_contest(results: Mapping[str, Sequence[float]], own: str) -> Message:
    ranking = sorted(results, key=lambda name: -fmean(results[name]))
    lines = {
        name: list(enumerate(accumulate((BET * amount for amount in won), initial=0.0)))
        for name, won in results.items()
    }
    chart = line_chart(
        lines,
        "Each bot's winnings as the rounds go by. A table follows.",
        x_title="Rounds played",
        y_title=f"Chips won, at {BET} a round",
    )
    rows = [
        (name, f"{100 * fmean(results[name]):+.1f}", f"{_luck(results[name]):.1f}")
        for name in ranking
    ]
    heads = ("Seat", "Won for each 100 bet", "Give or take, for luck")
    message = Message(f"{ranking[0]} came first, over {len(results[ranking[0]]):,} rounds.")
    message.chart(chart).table(rows, heads)
    if len(ranking) > 1:
        first = own or ranking[0]
        message.say(_gap(first, next(name for name in ranking if name != first), results))
    return message


def _luck(results: Sequence[float]) -> float:
    """How far luck moves the average, for each 100 bet, nineteen times in twenty."""
    if len(results) < 2:
        return inf
    mean = fmean(results)
    variance = sum((result - mean) ** 2 for result in results) / (len(results) - 1)
    return 100 * USUAL_LUCK * sqrt(variance / len(results))


def _gap(one: str, other: str, results: Mapping[str, Sequence[float]]) -> str:
    # Both face the same croupier, so their difference wobbles less than either does.
    gaps = [a - b for a, b in zip(results[one], results[other], strict=True)]
    gap, luck = 100 * fmean(gaps), _luck(gaps)
    sure = len(gaps) >= 100 and abs(gap) > luck
    return (
        f"{one} finished {abs(gap):.1f} in each 100 {'behind' if gap < 0 else 'ahead of'} {other}. "
        + (
            "Luck seldom makes a gap that wide."
            if sure
            else "That could be luck: play more rounds."
        )
    )


def of_strategy(name: str, strategy: Strategy) -> Message:
    rows = [
        (label, *(f"{winnings(choices, seats):+.2f}" for seats in (1, 5)))
        for label, choices in ((name, strategy), ("The best house bot", BEST_HOUSE_BOT))
    ]
    worth = winnings(strategy)
    verb = "wins" if worth > 0 else "loses"
    return (
        Message(
            f"Alone at the table, {name} {verb} {abs(worth):.2f} chips of each 100 that it bets."
        )
        .chart(_grids(strategy))
        .say("H is hit, S is stand and D is double, with the first two cards.")
        .table(rows, ("Won for each 100 bet", "Alone", "At a table of five"))
    )


def _grids(strategy: Strategy) -> Markup:
    return Markup(
        '<svg viewBox="0 0 660 312" role="group" aria-label="The choice for each hand" '
        'style="width:100%;height:auto" font-family="sans-serif" font-size="12" '
        'text-anchor="middle" fill="currentColor">{}{}</svg>'
    ).format(_grid(strategy, False, range(7, 21), 30), _grid(strategy, True, range(12, 21), 370))


def _grid(strategy: Strategy, soft: bool, scores: range, left: int) -> Markup:
    title = Markup('<text x="140" y="14" font-weight="700">{} scores, against each up card</text>')
    text = Markup('<text x="{}" y="{}">{}</text>')
    square = Markup(
        '<rect x="{}" y="{}" width="26" height="17" rx="3" fill="{}"/>'
        '<text x="{}" y="{}" fill="#1c2330">{}</text>'
    )
    parts = [title.format("Soft" if soft else "Hard")]
    parts += [text.format(28 * up - 42, 36, rank(up)) for up in CHANCES]
    for row, score in enumerate(scores):
        y = 43 + 19 * row
        parts.append(text.format(-14, y + 13, score))
        for up in CHANCES:
            letter, colour = SQUARES[strategy[Situation(score, soft, up, True)]]
            parts.append(square.format(28 * up - 55, y, colour, 28 * up - 42, y + 13, letter))
    return Markup('<g transform="translate({} 0)">{}</g>').format(left, Markup().join(parts))
