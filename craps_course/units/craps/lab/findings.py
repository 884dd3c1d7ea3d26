"""The odds lesson's results, in words, tables and charts."""

from collections.abc import Mapping
from fractions import Fraction
from math import lcm, log10

from markupsafe import Markup

from craps_course.ui.charts import bar_chart, line_chart
from craps_course.ui.messages import Message
from craps_course.units.craps.odds.bankrolls import Night
from craps_course.units.craps.odds.exact import FAIR_WIN, Odds, Opening
from craps_course.units.craps.odds.tabulation import USUAL_NAMES, Names

LONG_RUN = 100
"""From this many games, each label on the chart is ten times the one before."""


def of_totals(totals: Mapping[int, Fraction]) -> Message:
    ways = lcm(*(chance.denominator for chance in totals.values()))
    bars = {str(total): int(chance * ways) for total, chance in totals.items()}
    listed = ", ".join(f"{total}: {count}" for total, count in bars.items())
    most = max(bars.values())
    likeliest = " or ".join(total for total, count in bars.items() if count == most)
    description = f"Ways in {ways:,} to roll each total. {listed}."
    return Message(
        f"Your dice are likeliest to total {likeliest}, in {most:,} of {ways:,} ways."
    ).chart(bar_chart(bars, description, x_title="Total", y_title=f"Ways in {ways:,}"))


def of_odds(odds: Odds, names: Names) -> Message:
    message = Message(f"The player wins {_exactly(odds.win)} of games.").say(_edge(odds))
    shared = lcm(*(opening.chance.denominator for opening in odds.openings))
    rows = [_opening_row(opening, shared) for opening in odds.openings]
    heads = ("First roll", "Result", "Chance of this roll", "Chance to win from here", "Multiplied")
    message.table([*rows, ("Added up", "", "", "", str(odds.win))], heads)
    return _with_remarks(message, odds, names)


def of_games(counts: list[tuple[int, int]], odds: Odds, names: Names) -> Message:
    games, wins = counts[-1]
    headline = f"The player won {wins:,} of {_count(games, 'game')}: {wins / games:.2%}."
    points: list[tuple[float, float]] = [(played, 100 * won / played) for played, won in counts]
    ticks: dict[float, str] | None = None
    if games >= LONG_RUN:
        # The first few games swing so widely that they would flatten the rest.
        first = max(1, len(str(games)) - 5)
        points = [(log10(played), share) for played, share in points if played >= 10**first]
        ticks = {power: f"{10**power:,}" for power in range(first, len(str(games)))}
    chart = line_chart(
        {"Won so far": points},
        f"The share of games won, as the games go by. {headline}",
        x_title="Games played",
        y_format="{:.4g}%",
        x_ticks=ticks,
        level=(f"Exact chance, {float(odds.win):.2%}", 100 * float(odds.win)),
    )
    return _with_remarks(Message(headline).chart(chart), odds, names)


def of_night(night: Night, odds: Odds, names: Names) -> Message:
    start, ends = night.plan.balance, night.balances
    ahead, broke = sum(end > start for end in ends) / len(ends), ends.count(0) / len(ends)
    message = Message(
        f"Of {_count(len(ends), 'player')}, {ahead:.1%} went home ahead and {broke:.1%} went broke."
    )
    luck = f"give or take {_dollars(100 * night.luck)} for luck"
    rows = [
        (
            "The average player",
            f"came with ${start:,} and left with {_dollars(sum(ends) / len(ends))}",
        ),
        ("Wagered in all", f"${night.wagered:,}"),
        (
            "The house kept",
            f"{_dollars(100 * night.house_gain / night.wagered)} of each $100 wagered",
        ),
        ("The edge predicts", f"{_dollars(100 * float(odds.edge))}, {luck}"),
    ]
    return _with_remarks(message.chart(_paths_chart(night)).table(rows), odds, names)


def _paths_chart(night: Night) -> Markup:
    ends = ", ".join(f"${path[-1]:,} after {_count(len(path) - 1, 'game')}" for path in night.paths)
    return line_chart(
        {f"Player {at}": list(enumerate(path)) for at, path in enumerate(night.paths, start=1)},
        f"The first players' balances, game by game. They left with {ends}.",
        x_title=f"Games played, by the first {_count(len(night.paths), 'player')}",
        y_format="${:,.10g}",
        y_range=(0, max(map(max, night.paths))),
        level=("Start", night.plan.balance),
        legend=False,
    )


def _opening_row(opening: Opening, shared: int) -> tuple[str, ...]:
    chance = f"{opening.chance * shared}/{shared}"
    onward = "never ends" if opening.endless else str(opening.win)
    return str(opening.total), opening.word, chance, onward, str(opening.chance * opening.win)


def _with_remarks(message: Message, odds: Odds, names: Names) -> Message:
    if odds.endless:
        points = " or ".join(str(opening.total) for opening in odds.openings if opening.endless)
        message.warning(
            f"{_exactly(odds.endless)} of games never end: once the point is {points}, "
            f'{names.later_roll} says "neither" to every roll. We call those games off, '
            "and no money moves."
        )
    if changed := [name for name in names if name not in USUAL_NAMES]:
        message.say(
            f"House rule: {' and '.join(changed)}. A casino player wins {_exactly(FAIR_WIN)}."
        )
    elif odds.win != FAIR_WIN:
        message.warning(
            f"Your rules win {_exactly(odds.win)} of games, and a casino's win "
            f"{_exactly(FAIR_WIN)}. Run progress() to see which function to look at."
        )
    return message


def _edge(odds: Odds) -> str:
    if not odds.edge:
        return "Neither side has an edge."
    return (
        f"The {'house' if odds.edge > 0 else 'player'} has an edge of {_exactly(abs(odds.edge))}."
    )


def _exactly(chance: Fraction) -> str:
    percent = f"{float(chance):.2%}"
    return percent if chance.denominator == 1 else f"{chance} ({percent})"


def _dollars(amount: float) -> str:
    return f"${amount:,.2f}".replace("$-", "-$")


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
