"""Charts as inline SVG text. They take the page's text colour, so they suit any theme."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import pygal
from markupsafe import Markup

Point = tuple[float, float]

MAX_POINTS = 160
"""A longer line is thinned to about this many points, keeping its peaks and troughs."""
# Mid-tones, each with a contrast of 3 to 1 or more on white and on near-black.
COLOURS = ("#2f7fd8", "#d9640f", "#1f9663", "#b15fd0", "#d94a68", "#8f8420")
_FONT = 13
_CSS = f"""
.cc-chart text {{fill: currentColor; stroke: none; font: {_FONT}px sans-serif}}
.cc-chart .background {{fill: none}}
.cc-chart .axis path {{stroke: currentColor; stroke-opacity: .18}}
.cc-chart .axis.y text {{text-anchor: end}}
.cc-chart .axis.x text, .cc-chart .title {{text-anchor: middle}}
.cc-chart .series .line {{fill: none; stroke-width: 2; stroke-linejoin: round}}
.cc-chart.cc-ruled .serie-0 .line {{stroke: currentColor; stroke-width: 1.2; stroke-dasharray: 5 4}}
.cc-chart.cc-banded .series.serie-1 .line {{fill: inherit; fill-opacity: .28; stroke: none}}
.cc-chart .ci path {{fill: none; stroke: currentColor; stroke-width: 1.5}}
.cc-chart.cc-ruled .legend .color-0 {{fill: currentColor; stroke: none}}
"""


def line_chart(
    lines: Mapping[str, Sequence[Point]],
    description: str,
    *,
    x_title: str = "",
    y_title: str = "",
    y_format: str = "{:,.10g}",
    y_range: tuple[float, float] | None = None,
    x_ticks: Mapping[float, str] | None = None,
    level: tuple[str, float] | None = None,
    legend: bool = True,
    size: tuple[int, int] = (680, 320),
) -> Markup:
    """Named lines, with a dashed one at `level`. `description` is the text alternative."""
    xs = [x for points in lines.values() for x, _ in points] or [0]
    chart = pygal.XY(
        **_options(size, x_title, y_title, y_format, ruled=level is not None),
        show_dots=False,
        show_legend=legend,
        # pygal leaves room for the legend only if its row is full.
        legend_at_bottom_columns=len(lines) + (level is not None),
        range=y_range,
        x_value_formatter="{:,.10g}".format,
    )
    ticks = x_ticks or {x: f"{x:,}" for x in _round_numbers(min(xs), max(xs))}
    chart.x_labels = [{"value": x, "label": label} for x, label in ticks.items()]
    if level is not None:
        chart.add(level[0], [(min(xs), level[1]), (max(xs), level[1])])
    for name, points in lines.items():
        chart.add(name, thinned(points))
    return _svg(chart, description, len(lines), first=int(level is not None))


def bar_chart(
    bars: Mapping[str, float],
    description: str,
    *,
    x_title: str = "",
    y_title: str = "",
    y_format: str = "{:,.10g}",
    size: tuple[int, int] = (680, 280),
) -> Markup:
    """One bar for each label. `description` is the text alternative."""
    chart = pygal.Bar(**_options(size, x_title, y_title, y_format), show_legend=False)
    chart.x_labels = list(bars)
    if all(isinstance(height, int) for height in bars.values()):
        chart.order_min = 0  # Counts get whole numbers on their axis.
    chart.add("", list(bars.values()))
    return _svg(chart, description, 1)


def ranking_chart(bars: Mapping[str, float], description: str, *, title: str = "") -> Markup:
    """Bars that lie down, the first at the top, for labels too long to stand side by side."""
    size = (680, 70 + 22 * len(bars))
    chart = pygal.HorizontalBar(**_options(size, title, "", "{:,.10g}"), show_legend=False)
    chart.x_labels = list(bars)[::-1]
    chart.add("", list(bars.values())[::-1])
    return _svg(chart, description, 1)


def grouped_bar_chart(
    labels: Sequence[str],
    groups: Mapping[str, Sequence[float]],
    description: str,
    *,
    x_title: str = "",
    y_format: str = "{:,.10g}",
) -> Markup:
    """Over each label, one bar from every named group."""
    options = _options((680, 280), x_title, "", y_format)
    chart = pygal.Bar(**options, legend_at_bottom_columns=len(groups))
    chart.x_labels = list(labels)
    for name, heights in groups.items():
        chart.add(name, list(heights))
    return _svg(chart, description, len(groups))


def error_bar_chart(
    bars: Mapping[str, Sequence[float]], description: str, *, y_format: str = "{:,.10g}"
) -> Markup:
    """One bar for each label, from its value and the low and high ends of its error bar."""
    top = max(high for _, _, high in bars.values())
    options = _options((680, 240), "", "", y_format)
    chart = pygal.Bar(**options, show_legend=False, range=(0, top or 1))
    chart.x_labels = list(bars)
    chart.x_label_rotation = 25 if sum(map(len, bars)) > 70 else 0
    ends = ((value, {"low": low, "high": high}) for value, low, high in bars.values())
    chart.add("", [{"value": value, "ci": interval} for value, interval in ends])
    return _svg(chart, description, 1)


def band_chart(
    bands: Sequence[tuple[float, float, float, float]],
    description: str,
    *,
    level: float,
    y_range: tuple[float, float],
    y_format: str = "{:,.10g}",
    colour: int = 0,
    size: tuple[int, int] = (250, 170),
) -> Markup:
    """A line in a shaded band, from rows of x, low, middle and high, with a dashed `level`."""
    options = _options(size, "", "", y_format, ruled=True)
    options["margin_right"] = 16
    options["classes"] += ["cc-banded"]
    chart = pygal.XY(**options, show_dots=False, show_legend=False, range=y_range)
    first, last = bands[0][0], bands[-1][0]
    ticks = dict.fromkeys((first, (first + last) // 2, last))
    chart.x_labels = [{"value": x, "label": f"{x:,}"} for x in ticks]
    chart.add("", [(first, level), (last, level)])
    chart.add("", [(x, low) for x, low, _, _ in bands] + [(b[0], b[3]) for b in reversed(bands)])
    chart.add("", [(x, middle) for x, _, middle, _ in bands])
    svg = _svg(chart, description, 2, first=1)
    return Markup(re.sub("|".join(COLOURS[:2]), COLOURS[colour % len(COLOURS)], svg))


def thinned(points: Sequence[Point]) -> list[Point]:
    """The two ends, and the lowest and highest point of each stretch between them."""
    if len(points) <= MAX_POINTS:
        return list(points)
    stride = -(-2 * len(points) // MAX_POINTS)
    kept = {0, len(points) - 1}
    heights = [y for _, y in points]
    for start in range(0, len(points), stride):
        stretch = heights[start : start + stride]
        kept |= {start + stretch.index(min(stretch)), start + stretch.index(max(stretch))}
    return [points[at] for at in sorted(kept)]


def _round_numbers(low: float, high: float) -> range:
    """At most six whole ticks, since a chart here counts games or turns."""
    power = 10 ** (len(str(int(high - low) // 6)) - 1)
    step = next(power * factor for factor in (1, 2, 5, 10) if high - low < 6 * power * factor)
    return range(int(-(-low // step)) * step, int(high) + 1, step)


def _options(
    size: tuple[int, int], x_title: str, y_title: str, y_format: str, ruled: bool = False
) -> dict[str, Any]:
    sizes = {f"{part}_font_size": _FONT for part in ("label", "major_label", "title", "legend")}
    return {
        "width": size[0],
        "height": size[1],
        "x_title": x_title or None,
        "y_title": y_title or None,
        "value_formatter": lambda y: y_format.format(y).replace("$-", "-$"),
        "style": pygal.style.Style(**sizes),
        "classes": ["cc-chart", "cc-ruled"] if ruled else ["cc-chart"],
        "css": [],
        "js": [],
        "margin": 8,
        "margin_right": 32,
        "min_scale": 2 if size[1] < 200 else 4,
        "max_scale": 4 if size[1] < 200 else 8,
        "legend_at_bottom": True,
        "truncate_legend": -1,
        "truncate_label": -1,
        "no_data_text": "",
        "disable_xml_declaration": True,
    }


def _svg(chart: Any, description: str, count: int, first: int = 0) -> Markup:
    svg: str = chart.render(is_unicode=True)
    # pygal adds a script of settings, random ids and a style sheet that ignores the theme.
    svg = re.sub(r"(?s)<(script|title|desc)\b[^>]*(?<!/)>.*?</\1>|<!--.*?-->", "", svg)
    svg = re.sub(r"(?s)(<style[^>]*>).*?(</style>)", rf"\1{_CSS}\2", svg, count=1)
    for number in range(count):
        colour = COLOURS[number % len(COLOURS)]
        svg = re.sub(
            rf'(<\w+ [^<>]*class="[^"]*\bcolor-{number + first}\b[^"]*")',
            rf'\1 fill="{colour}" stroke="{colour}"',
            svg,
        )
    svg = re.sub(r'(<\w+[^<>]*?) id="[^"]*"', r"\1", svg)
    style = f"width:100%;max-width:{chart.config.width}px;height:auto;overflow:visible"
    opening = Markup('<svg role="img" aria-label="{}" style="{}" ').format(description, style)
    # pygal has escaped the labels.
    return Markup(svg.replace("<svg ", opening, 1))
