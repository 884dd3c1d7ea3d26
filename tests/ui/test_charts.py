from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from craps_course.ui.charts import (
    COLOURS,
    MAX_POINTS,
    band_chart,
    bar_chart,
    error_bar_chart,
    grouped_bar_chart,
    line_chart,
    ranking_chart,
    thinned,
)

HOSTILE = '"><script>alert(1)</script> id="x" class="color-0"'


@pytest.mark.parametrize("balances", [[0], [100, 100], [5, -20], [1, 10**30], range(5000)])
def test_a_line_chart_is_small_and_described(balances):
    svg = line_chart(
        {"Balance": list(enumerate(balances))},
        "The balance",
        y_range=(min(0, *balances), max(1, *balances)),
        level=("Start", balances[0]),
        legend=False,
        size=(360, 150),
    )
    assert ElementTree.fromstring(svg).get("aria-label") == "The balance"
    assert len(svg) < 8000
    assert "script" not in svg
    assert "href" not in svg


def test_labels_stay_text():
    for svg in (
        bar_chart({HOSTILE: 1}, HOSTILE, x_title=HOSTILE),
        line_chart({HOSTILE: [(0, 1), (1, 2)]}, HOSTILE),
    ):
        root = ElementTree.fromstring(svg)
        assert root.get("aria-label") == HOSTILE
        assert HOSTILE in root.itertext()
        assert "<script" not in svg


@given(st.integers(1, 5000), st.integers())
def test_thinning_keeps_the_ends_and_the_extremes(count, seed):
    random = Random(seed)
    points = [(x, random.random()) for x in range(count)]
    kept = thinned(points)
    extremes = (pick(points, key=lambda point: point[1]) for pick in (min, max))
    assert {points[0], points[-1], *extremes} <= set(kept)
    assert kept == sorted(kept)
    assert len(kept) <= MAX_POINTS + 2


@pytest.mark.parametrize("count", [1, 2, 4])
def test_the_legend_is_inside_the_picture(count):
    lines = {f"Line {at}": [(0, at), (1, 1)] for at in range(count)}
    root = ElementTree.fromstring(line_chart(lines, "", level=("Start", 1), size=(600, 300)))
    place = root.find(".//*[@class='legends']").get("transform")
    assert int(place.strip(")").split()[-1]) + 12 <= 300


def test_each_bar_gets_an_error_bar_and_its_label_stays_text():
    svg = error_bar_chart({HOSTILE: (5, 4, 6), "b": (0, 0, 1)}, "Ruin")
    groups = [each for each in ElementTree.fromstring(svg).iter() if each.get("class") == "ci"]
    assert len(groups) == 2
    assert "<script" not in svg


def test_a_band_and_its_line_share_the_chosen_colour():
    svg = band_chart([(0, 5, 5, 5), (9, 1, 4, 8)], "Band", level=5, y_range=(0, 9), colour=2)
    ElementTree.fromstring(svg)
    assert [colour for colour in COLOURS if colour in svg] == [COLOURS[2]]


def test_grouped_bars_have_a_bar_from_each_group_over_each_label():
    groups = {"Mine": [1, 2, 3], "<b>Exact": [2, 2, 2]}
    svg = grouped_bar_chart(["17", "18", "bust"], groups, "Totals")
    assert svg.count('class="bar"') == 6
    assert "&lt;b&gt;Exact" in svg


def test_a_ranking_has_its_first_label_at_the_top():
    svg = ElementTree.fromstring(ranking_chart({"first": 1, "second": 2}, "A ranking"))
    heights = {each.text: each.get("y") for each in svg.iter()}
    assert float(heights["first"]) < float(heights["second"])


def test_a_count_is_never_labelled_with_a_fraction():
    svg = ElementTree.fromstring(bar_chart({"a": 0, "b": 1}, "Rolls", size=(360, 150)))
    assert [each.text for each in svg.iterfind(".//{*}text")] == ["0", "1", "a", "b"]
