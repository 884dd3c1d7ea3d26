from xml.etree import ElementTree

import pytest

from craps_course.units.blackjack.pictures import PICTURES


@pytest.mark.parametrize("name", PICTURES)
def test_every_picture_is_svg_with_a_description(name):
    root = ElementTree.fromstring(PICTURES[name](*[["♥K", "♦10"]] * (name == "cards")))
    assert root.tag.endswith("svg") and len(root.get("aria-label")) > 30


@pytest.mark.parametrize("hand", ["♥K", ["banana"], [7], ["♥K"] * 52])
def test_the_picture_of_a_list_refuses_what_it_cannot_draw(hand):
    with pytest.raises(ValueError):
        PICTURES["cards"](hand)
