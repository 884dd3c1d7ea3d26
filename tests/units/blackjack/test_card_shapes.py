from xml.etree import ElementTree

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from craps_course.units.blackjack.card_shapes import (
    caption,
    card_back,
    card_face,
    fan,
    highlight,
    in_column,
    in_row,
    on_table,
)
from craps_course.units.blackjack.judge.svg_reader import read_scene

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]


def test_every_card_looks_different_and_says_what_it_is():
    faces = [ElementTree.fromstring(card_face(s + rank).svg) for s in "♥♦♣♠" for rank in RANKS]
    assert len({ElementTree.tostring(face[-1]) for face in faces}) == 52
    assert faces[11].get("aria-label") == "queen of hearts"
    assert card_face("♤10") == card_face("♠10")


@pytest.mark.parametrize("number", range(2, 11))
def test_a_number_card_has_that_many_pips_besides_its_corners(number):
    assert card_face(f"♦{number}").svg.count("<path") == number + 2


@pytest.mark.parametrize("card", ["", "♥", "♥11", "K♥", None, ["♥K"], '♥"><script>'])
def test_anything_but_a_card_is_refused(card):
    with pytest.raises(ValueError, match="draws one card"):
        card_face(card)


@pytest.mark.parametrize("shapes", [["♥K"], card_back(), [[card_back()]]])
def test_a_layout_says_when_it_is_not_given_a_list_of_shapes(shapes):
    with pytest.raises(TypeError, match="shape"):
        in_row(shapes)


@given(st.text())
@example("</text><script>&")
def test_any_name_stays_text(name):
    root = ElementTree.fromstring(on_table(caption(name)))
    assert [each.tag.rpartition("}")[2] for each in root.iter()] == ["svg", "rect", "g", "text"]
    if name.isprintable():
        assert "".join(root.itertext()) == name


def test_rows_run_right_and_columns_run_down():
    top = fan([card_face("♥2"), card_back()])
    below = in_row([card_face("♣3"), highlight(in_column([caption("Owl"), card_face("♣4")]))])
    scene = read_scene(on_table(in_column([top, below])))
    two, back, three, four = scene.cards
    assert two.y == back.y < three.y < four.y
    assert two.x < back.x < two.x + 70 and three.x + 70 < four.x
    assert scene.framed(scene.texts) == ["Owl"]
