from xml.etree import ElementTree

import pytest

from craps_course.errors import CourseError
from craps_course.ui import theme
from craps_course.units.craps.pictures import PICTURES, die_svg


def shapes(svg, tag):
    return ElementTree.fromstring(svg).findall(f".//{{*}}{tag}")


def description(svg):
    return ElementTree.fromstring(svg).get("aria-label")


def luminance(colour):
    levels = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in levels]
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def covers(rect, x, y):
    left, top, width, height = (float(rect.get(key)) for key in ("x", "y", "width", "height"))
    return rect.get("fill") != "none" and left <= x <= left + width and top <= y <= top + height


@pytest.mark.parametrize("name", PICTURES)
def test_picture_has_a_text_alternative(name):
    svg = PICTURES[name]()
    assert ElementTree.fromstring(svg).get("role") == "img"
    assert description(svg) == shapes(svg, "title")[0].text
    assert len(description(svg).split()) > 5


@pytest.mark.parametrize("name", PICTURES)
def test_all_text_contrasts_with_the_pictures_own_background(name):
    svg = PICTURES[name]()
    for text in shapes(svg, "text"):
        x, y = float(text.get("x")), float(text.get("y"))
        behind = [rect for rect in shapes(svg, "rect") if covers(rect, x, y)][-1]
        dark, light = sorted(luminance(each.get("fill")) for each in (text, behind))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, text.text


@pytest.mark.parametrize("face", range(1, 7))
def test_die_shows_its_number_of_pips(face):
    assert len({(pip.get("cx"), pip.get("cy")) for pip in shapes(die_svg(face), "circle")}) == face


@pytest.mark.parametrize(
    ("totals", "ways"), [((7,), 6), ((7, 7), 6), ((7, 11), 8), ((2, 3, 12), 4), (range(2, 13), 36)]
)
def test_outcomes_lights_and_counts_the_ways(totals, ways):
    svg = PICTURES["outcomes"](*totals)
    assert sum(rect.get("fill") == theme.GOLD for rect in shapes(svg, "rect")) == ways
    assert f"{ways} of the 36 ways" in description(svg)


def test_strips_tell_the_rules():
    assert description(PICTURES["first_roll"]()).endswith(
        "2 loss, 3 loss, 4 point, 5 point, 6 point, 7 win, 8 point, 9 point, 10 point, "
        "11 win, 12 loss."
    )
    assert "6 neither, 7 loss, 8 neither, 9 point" in description(PICTURES["later_roll"](9))


@pytest.mark.parametrize(("stage", "new"), [(2, "Continue?"), (3, "Offer"), (4, "balance 0")])
def test_each_stage_adds_a_step_to_the_sitting(stage, new):
    assert new in description(PICTURES["sitting"](stage))
    assert new not in description(PICTURES["sitting"](stage - 1))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("dice", 7),
        ("dice", None),
        ("dice", "3"),
        ("outcomes", 1),
        ("later_roll", 7),
        ("sitting", 5),
    ],
)
def test_impossible_value_is_named(name, value):
    with pytest.raises(CourseError, match=f"cannot draw {value!r}"):
        PICTURES[name](value)


def test_too_many_dice_are_refused():
    with pytest.raises(CourseError, match="room for 8 dice"):
        PICTURES["dice"](*[1] * 9)
