"""A right answer in another style keeps its marks, and a slip gets its cause named, in any unit."""

from functools import cache
from pathlib import Path

import pytest

from craps_course.catalog import load_unit
from craps_course.checking import Marker, load_answers
from craps_course.workbook import Document, resolve

ROOT = Path(__file__).parents[2]
TAUGHT = {"blackjack": "as_taught", "monopoly": "with_helpers", "casino": "as_taught"}
pytestmark = pytest.mark.slow


@cache
def course(name):
    unit = load_unit(name)
    source = (ROOT / f"tests/answers/{name}/right/{TAUGHT[name]}.py").read_text("utf-8")
    return unit, load_answers(ROOT / "solutions", unit), source


def mark(name, exercise, old, new, graded=True):
    """One exercise of the taught program, with its first `old` rewritten."""
    unit, answers, source = course(name)
    assert old in source
    source = "import random\n" + source.replace(old, new, 1)
    work = resolve([Document.of_source(source)], unit.names)
    with Marker(unit, work, answers if graded else None) as marker:
        return marker.result(exercise)


def cases(**units):
    rows = [(name, *row) for name, found in units.items() for row in found]
    return [pytest.param(*row, id=f"{row[0]}-{row[1]}-{at}") for at, row in enumerate(rows)]


STATISTICS = (
    """f"{row['name']} won {row['wins']} of {row['rounds']}, and has {row['balance']} chips\""""
)
OUTCOME = """f"{name}: {outcomes[name]}, leaving {players[name]['balance']} chips\""""
ROLL = 'print(player.name, "rolls", die1, "and", die2)'
CHEER = "random.choice(['Olé!', 'Bravo!'])"
STACK, CROUPIER = "stack = init_stack(n, rng)", "croupier = init_croupier()"
CLOCK = "__import__('time').time_ns()"
FILLED_TABLE = "VALUES = {}\nfor n in range(2, 11):\n    VALUES[str(n)] = n"
STANDINGS = "[(owned_tiles(state, at), building_value(state, at)) for at in survivors(state)]"
WALK = "self.position = (self.position + step) % 24"

STYLES = cases(
    blackjack=[
        ("generate_gui", "caption(name)", "caption(name.upper() + ':')"),
        ("generate_gui", 'caption("Croupier")', 'highlight(caption("Croupier")), card_back()'),
        ("generate_gui", "highlight(in_column([seat, ", "(in_column([highlight(seat), "),
        ("main", STATISTICS, """f"{row['name'].upper():<10} ${row['balance']:.2f}\""""),
        ("main", STATISTICS, "row['name'], row['rounds'], row['balance'], sep=','"),
        ("main", OUTCOME, "name, ':)' if outcomes[name] == 'win' else ':('"),
        ("main", OUTCOME, f"name, outcomes[name], {CHEER}"),
        ("player_action", '"Hit or stand? "', '"Hit or stand? You cannot double. "'),
        ("Duel", "self.rng = rng", "self.rng, self.stack = rng, init_stack(1, rng)"),
        ("main", STACK, f"{STACK}; rng.shuffle(['Go!', 'Good luck'])"),
        ("complete_game", CROUPIER, f"{CROUPIER}; print({CLOCK})"),
        ("generate_gui", 'caption("Croupier")', f"caption(str({CLOCK}))"),
        ("deck", '"10", "J", "Q", "K"]', '"10"]\nRANKS.extend(["J", "Q", "K"])'),
        ("value_card", "    return int(rank)", f"    return VALUES[rank]\n{FILLED_TABLE}"),
    ],
    monopoly=[
        ("Player", WALK, "self.position += step - 24 * (self.position + step > 23)"),
        (
            "Tile",
            "self.building = building",
            "self.building = building and building.name and building",
        ),
        ("game_round", ROLL, 'print("⚀⚁⚂⚃⚄⚅"[die1 - 1], "⚀⚁⚂⚃⚄⚅"[die2 - 1])'),
        ("game_round", ROLL, f"print(die1 + die2, state.rng{CHEER[6:]})"),
        ("game_round", ROLL, "print(die1, die2, '!' * state.rng.randint(1, 3))"),
        ("game", ROLL, f"print(die1, die2, {CHEER})"),
        ("game", ROLL, f"{ROLL}; print({STANDINGS})"),
        ("game", ROLL, f"{ROLL}; print(random.sample(['Olé!', 'Bravo!', 'Go!'], 3))"),
        ("roll", "rng.randint(1, 6))", "rng.randint(1, 6), print('!' * rng.randint(1, 3)))[:2]"),
        (
            "Tile",
            "self.tile_type = tile_type",
            "self.tile_type = TILE_TYPES[TILE_TYPES.index(tile_type)]",
        ),
        ("buy_building", "{player.name}, buy", "{player.name.upper()}, {random.randint(1, 9)}"),
    ],
    casino=[
        ("Table", "max_odds < 0 and max_odds not in (-1, -2)", "max_odds < -2"),
        ("check_face", 'f"A die shows', f'{CHEER} + f"A die shows'),
        (
            "BettingTable",
            ",\n            point_value=point_value,\n            has",
            " + str(point_value), point_value=point_value, has",
        ),
    ],
)


@pytest.mark.parametrize(("unit", "exercise", "old", "new"), STYLES)
def test_another_style_keeps_its_marks(unit, exercise, old, new):
    result = mark(unit, exercise, old, new)
    assert (result.status, result.notes) == ("passed", ()), result.message


AGAIN = 'ask("Another round? ").strip().lower() not in ["y", "yes"]'
YES_OR_NO = 'answer in ("y", "yes"):\n            return True\n        if answer in ("n", "no"):'
ANY_WORD, ALONE = "every word counts as True", "alone. Can you give each value"
SEEDED = "a fixed seed gives the same numbers"
ONE_LIST, NO_F = "adds up the items of one list", "the letter f comes just before"

SLIPS = cases(
    blackjack=[
        ("main", AGAIN, 'not ask("Another round? ")', ANY_WORD),
        ("value_card", 'rank in ["J", "Q", "K"]', 'rank == ("J" or "Q" or "K")', ALONE),
        ("player_action", 'answer in ["hit", "h"]', 'answer == ("hit" or "h")', ALONE),
        ("init_players", "balance < 5:", "balance =< 4:", "comparison <="),
        ("end_statistics", 'player["wins"] + player["pushes"]', 'sum(player["wins"], 0)', ONE_LIST),
        (
            "croupier_play",
            'croupier["score"] = calc_score(hand)',
            'croupier["scores"] = 17',
            "'scores'",
        ),
        ("main", AGAIN, AGAIN.replace("lower()", "lower"), "the method lower itself"),
        ("main", STACK, f"rng.seed(1); {STACK}", SEEDED),
        ("bot_bet", "if playfulness > 75:", "if rng.seed(1) or playfulness > 75:", SEEDED),
        (
            "calc_score",
            "    return score",
            "    return 'Bust' if score > 21 else score",
            "kind of value",
        ),
        ("calc_score", "    return score", "    return int(input())", "already have what it needs"),
        ("game_turn", 'print(f"{name} to', 'ask(f"{name} to', "something that the rules do not"),
        ("init_croupier", '"down": None, ', "", "no key 'down'"),
        ("generate_gui", 'f"Score {', '"Score {', NO_F),
        ("player_turn", 'action == "double"', f'print({CHEER}) or action == "twice"', "Afterwards"),
    ],
    monopoly=[
        ("ask_yes_no", YES_OR_NO, "answer:\n            return True\n        else:", ANY_WORD),
        ("buy_building", "if ask_yes_no(state, f", "if player.name and state.ask(f", ANY_WORD),
        ("ask_yes_no", 'answer in ("n", "no")', 'answer == ("no" or "n")', ALONE),
        ("land", 'tile.tile_type == "tax"', 'tile.tile_type == ("fee" or "tax")', ALONE),
        ("bankrupt", "while amount > 0", "while amount => 1", "comparison >="),
        ("game_round", "die1 + die2", "sum(die1, die2)", ONE_LIST),
        ("render_game", "rng.shuffle(deck)", "rng.seed(1); rng.shuffle(deck)", SEEDED),
        ("game_round", ROLL, f"{ROLL}; state.rng.seed(1)", SEEDED),
        ("tax", "TAXES[player_pos]", "{9: 50}[player_pos]", "has no key 21"),
        ("update_ui", 'ui, f"rent-', 'ui, "rent-', NO_F),
        ("roll", "rng.randint(1, 6)", "rng.randrange(1, 7)", "one call of rng.randint"),
    ],
    casino=[
        ("stickman_call", "total in (2, 3, 12)", "total == (2 or 3 or 12)", ALONE),
        ("next_point", "total in (7, point_value)", "total == (7 or point_value)", ALONE),
        ("check_face", "face < 1", "face =< 0", "comparison <="),
        ("DiceRoll", "self.die1 + self.die2", "sum(self.die1, self.die2)", ONE_LIST),
        ("stickman_call", '7: "7", ', "", "has no key 7"),
        ("stickman_call", 'f"{total} is', '"{total} is', NO_F),
        ("check_number", "raise BetInvalidPointError", "raise DieValueError", "another error"),
        ("stickman_call", "total = die1 + die2", "total = int('ten')", "make a number from text"),
    ],
)


@pytest.mark.parametrize(("unit", "exercise", "old", "new", "said"), SLIPS)
def test_a_slip_has_its_cause_named(unit, exercise, old, new, said):
    result = mark(unit, exercise, old, new)
    assert result.status == "failed"
    assert said in result.message
    assert result.mistake != "random_for_rng"


@pytest.mark.parametrize(
    ("unit", "exercise", "old", "new", "helper"),
    [
        ("monopoly", "buy_building", 'answer in ("y", "yes")', 'answer[:1] == "y"', "ask_yes_no"),
        ("blackjack", "complete_game", "* 3 // 2", "// 2 * 3", "settle"),
    ],
)
def test_a_faulty_practice_helper_is_named_in_its_callers_message(unit, exercise, old, new, helper):
    assert f"The fault is in {helper}," in mark(unit, exercise, old, new).message
    assert f"It uses {helper}," in mark(unit, exercise, old, new, graded=False).message


def test_a_faulty_practice_helper_is_not_blamed_for_its_callers_own_slip():
    own = "def buy_building(state, player_id, building):\n    ask_yes_no(state, 'Buy? ')\n"
    own += "def ask_yes_no(state, question):\n    return state.ask(question) and None\n"
    result = mark("monopoly", "buy_building", "def upgrade_b", f"{own}def upgrade_b")
    assert result.status == "failed" and "ask_yes_no, from" not in result.message


def test_a_mistake_that_a_helpers_fault_only_resembles_is_not_named():
    message = mark("monopoly", "bankrupt", "return owned\n", "return owned[1:]\n").message
    assert "The fault is in owned_tiles" in message and "exactly the debt" not in message


def test_braces_in_free_wording_cost_nothing_and_are_pointed_out():
    result = mark("monopoly", "jail", 'print(player.name, "goes', 'print("{player.name} goes')
    assert result.status == "passed"
    assert NO_F in result.notes[0]


INNER = (
    "cripted",
    "Recorder",
    "<locals>",
    "Rng",
    "Namespace",
    "work.T",
    "scenario",
    "units.",
    "Reseeded",
)
LEAKS = cases(
    blackjack=[
        ("bot_bet", "min(rng.randint(5, 50), balance)", "rng.randint"),
        ("bot_bet", "rng.randint(5, 50)", "rng.randint(5)"),
        ("bot_bet", "rng.randint(5, 50)", "rng.rand_int(5, 50)"),
        ("init_players", 'ask(f"Name of', 'ask("Seat", f"Name of'),
        (
            "generate_gui",
            "caption(name)",
            "__import__('craps_course.card_shapes').card_shapes.label",
        ),
    ],
    monopoly=[
        ("roll", "rng.randint(1, 6)", "rng.randint"),
        ("roll", "rng.randint(1, 6)", "rng.randint(6)"),
        ("roll", "rng.randint(1, 6)", "rng.roll()"),
        ("ask_yes_no", "state.ask(question)", "state.ask(question, 1)"),
        ("init_ui", "campus.add_dice", "campus.add_die"),
    ],
    casino=[
        ("Table", "max_odds < 0 and max_odds not in (-1, -2)", "False"),
        ("six_and_eight", "POINTS =", "def six_and_eight(seat):\n    seat.points\nPOINTS ="),
    ],
)


@pytest.mark.parametrize(("unit", "exercise", "old", "new"), LEAKS)
def test_no_message_shows_an_inner_name(unit, exercise, old, new):
    result = mark(unit, exercise, old, new)
    assert result.status == "failed"
    assert not [name for name in INNER if name in result.message], result.message


def test_a_helper_written_to_suit_a_slip_does_not_make_it_cost_twice():
    unit, answers, source = course("blackjack")
    source = source.replace("return drawn", "return drawn[0] if count == 1 else drawn")
    source = source.replace('player["hand"].extend(', 'player["hand"].append(')
    with Marker(unit, resolve([Document.of_source(source)], unit.names), answers) as marker:
        lost = [each.id for each in unit.graded if marker.result(each.id).status != "passed"]
    assert lost == ["draw_card"]
