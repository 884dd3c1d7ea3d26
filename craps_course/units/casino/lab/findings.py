"""The strategy lab's results, in words, tables and charts."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction

from markupsafe import Markup

from craps_course.ui.charts import band_chart, error_bar_chart
from craps_course.ui.messages import Message
from craps_course.units.casino.lab.races import Standing, Terms
from craps_course.units.casino.play.spots import Spot
from craps_course.units.casino.play.words import percent


def of_edges(edges: Mapping[Spot, Fraction | None]) -> Message:
    """Bets with the same edge share a row."""
    groups: dict[Fraction | None, dict[str, None]] = defaultdict(dict)
    for spot, edge in edges.items():
        if spot.faces:
            groups[edge]["Hop on a pair" if len(set(spot.faces)) == 1 else "Easy hop"] = None
        elif spot.odds or spot.key != "come" or not spot.number:
            groups[edge]["Odds" if spot.odds else spot.title] = None
    lost = groups.pop(None, {})
    ranked = sorted((edge, list(names)) for edge, names in groups.items() if edge is not None)
    rows = [(percent(edge), str(edge), ", ".join(names)) for edge, names in ranked]
    generous = [name for edge, names in ranked if edge < 0 for name in names]
    message = Message("Your bets, from the cheapest to the costliest.")
    message.table(rows, ("Edge", "Exactly", "Bets"))
    if generous:
        message.warning(f"The house loses on {', '.join(generous)}. No casino would offer that.")
    if lost:
        message.warning(f"No edge could be found for {', '.join(lost)}. Try that at the table.")
    return message


def of_race(standings: Mapping[str, Standing], terms: Terms) -> Message:
    message = Message(
        f"{terms.sessions:,} sessions each, of {terms.rolls:,} rolls, "
        f"starting with ${terms.bankroll:,}."
    )
    heads = ("Strategy", "Average result", "Wagered", "Went home ahead", "Ruined")
    message.table([_row(name, standing) for name, standing in standings.items()], heads)
    for name in (name for name, standing in standings.items() if standing.net.low > 0):
        message.warning(
            f"{name} is ahead by more than its error bar. Luck can do that, above all when a rare "
            "big loss has not come up yet, so try another seed and more sessions. If it lasts, "
            "look in edge_table() for a bet that pays too much."
        )
    message.say(
        "Bankrolls, roll by roll. The line is the middle session. The band holds eight in ten."
    )
    message.chart(_bands(standings, terms))
    if len(standings) == 1:
        _, low, high = next(iter(standings.values())).ruin
        return message.say(
            f"The chance of ruin, which is leaving with under $10, is from {low:.1%} to "
            f"{high:.1%}. That range, like the ±, holds the true value 19 times in 20."
        )
    ruin = {
        name: tuple(100 * part for part in standing.ruin) for name, standing in standings.items()
    }
    listed = ", ".join(f"{name} {standing.ruin.value:.1%}" for name, standing in standings.items())
    message.say("The chance of ruin, which is leaving with under $10.")
    message.chart(error_bar_chart(ruin, f"The chance of ruin: {listed}.", y_format="{:.3g}%"))
    return message.say("Each ± and error bar is a range that holds the true value 19 times in 20.")


def _row(name: str, standing: Standing) -> tuple[str, ...]:
    net = standing.net
    result = f"{net.value:+,.2f}".replace("+", "+$").replace("-", "-$")
    return (
        name,
        f"{result} ± {net.high - net.value:,.2f}",
        f"${standing.wagered:,.0f}",
        f"{standing.ahead:.0%}",
        f"{standing.ruin.value:.1%}",
    )


def _bands(standings: Mapping[str, Standing], terms: Terms) -> Markup:
    top = max(band.high for standing in standings.values() for band in standing.bands)
    figures = []
    for colour, (name, standing) in enumerate(standings.items()):
        last = standing.bands[-1]
        chart = band_chart(
            standing.bands,
            f"{name}: eight sessions in ten end between ${last.low:,} and ${last.high:,}, "
            f"and the middle one at ${last.middle:,}.",
            level=terms.bankroll,
            y_range=(0, top),
            y_format="${:,.0f}",
            colour=colour,
            size=(640, 240) if len(standings) == 1 else (250, 170),
        )
        figure = Markup('<div style="text-align:center"><b>{}</b>{}</div>')
        figures.append(figure.format(name, chart))
    style = "display:grid;grid-template-columns:repeat(auto-fit,minmax(200px,1fr))"
    return Markup('<div style="{}">{}</div>').format(style, Markup().join(figures))
