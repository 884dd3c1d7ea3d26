"""The reference answers against the rules, with no check of ours in between."""

import random
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from craps_course.catalog import load_unit
from craps_course.checking import load_answers
from craps_course.units.monopoly import campus

RULES = Path(__file__).parents[4] / "shared/rules/monopoly.md"


@pytest.fixture(scope="module")
def ours(solutions):
    names = {"print": lambda *words: None}
    for piece in load_answers(solutions, load_unit("monopoly")).reference.pieces:
        exec(piece.source, names)
    return SimpleNamespace(**names)


@pytest.fixture(scope="module")
def rules():
    if not RULES.exists():
        pytest.skip("The rules are not beside this checkout.")
    return RULES.read_text(encoding="utf-8").replace("\N{MINUS SIGN}", "-")


def test_the_buildings_are_those_of_the_rules(rules):
    rows = re.findall(r"^\| (\d+) \| (.*\*\*(\w+)\*\*.*) \| ([A-H]) \| (.*) \|$", rules, re.M)
    assert {
        int(at): (name.replace("*", ""), short, tuple(map(int, costs.split(","))))
        for at, name, short, _, costs in rows
    } == campus.BUILDINGS
    pairs = {(pair, campus.COLOURS[int(at)]) for at, _, _, pair, _ in rows}
    assert len(pairs) == len(set(campus.COLOURS.values())) == 8


def test_the_other_tiles_are_those_of_the_rules(rules):
    rows = re.findall(r"^\| ([\d, ]+) \| .*, type `(\w+)`", rules, re.M)
    others = {int(at): kind for places, kind in rows for at in places.split(",")}
    assert tuple(others.get(at, "building") for at in range(24)) == campus.TILE_TYPES
    taxes = re.findall(r"^\| (\d+) \| Tax of (\d+)", rules, re.M)
    assert {int(at): int(amount) for at, amount in taxes} == campus.TAXES


def test_the_cards_are_those_of_the_rules_in_order(rules):
    rows = re.findall(r"^\| [\d\u2013]+ \| `(\w+)` \| (-?\d+) \| (.*) \|$", rules, re.M)
    cards = [(name, kind, int(cost)) for kind, cost, names in rows for name in names.split(" / ")]
    assert tuple(cards) == campus.CARDS


def test_tile_one_has_the_rents_values_and_box_of_the_example(ours):
    ethics, seen = ours.Building(*campus.BUILDINGS[1]), []
    for level in range(3):
        ethics.level = level
        seen.append((ethics.get_rent(), ethics.get_cost()))
    assert seen == [(180, 120), (225, 270), (315, 480)]
    assert campus.BOXES[:2] == ((0, 630, 130, 760), (130, 630, 230, 760))


@pytest.mark.parametrize(("debt", "status"), [(180, "Normal"), (225, "Bankrupt")])
def test_the_mortgage_example_ends_as_the_rules_say(ours, debt, status):
    answers = iter(["7", "10"])
    state = ours.render_game(["A", "B"], random.Random(0), lambda prompt: next(answers))
    debtor, creditor = state.players
    sites = [state.tiles[at].building for at in (7, 10)]
    debtor.sanity = 50
    for site in sites:
        site.owner = 0
    ours.pay_rent(state, 0, 1, debt)
    assert (debtor.status, debtor.sanity, creditor.sanity) == (status, 0, 250)
    assert [site.owner for site in sites] == [1, 1]


def play_seeded(ours, seed):
    """Also looks at the sanity whenever a question is asked, in the middle of turns."""
    whim = random.Random(-seed)

    def ask(prompt):
        assert min(player.sanity for player in state.players) >= 0
        if choices := re.search(r"\[(.*)\]", prompt):
            return whim.choice(choices[1].split(", "))
        return whim.choice("yyyn")

    state = ours.render_game(list("ABCDE"[: 2 + seed % 4]), random.Random(seed), ask)
    return state, ours.game(state)


def test_a_thousand_games_end_with_no_negative_sanity_and_no_bankrupt_owner(ours):
    knock_outs = 0
    for seed in range(1000):
        state, winner = play_seeded(ours, seed)
        left = [at for at, player in enumerate(state.players) if player.status != "Bankrupt"]
        assert all(type(player.sanity) is int and player.sanity >= 0 for player in state.players)
        assert {state.tiles[at].building.owner for at in campus.BUILDINGS} <= {None, *left}
        assert winner in left
        knock_outs += len(left) == 1
    assert 500 < knock_outs < 1000, "Both endings should occur."
