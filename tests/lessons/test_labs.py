"""Every lab of every unit, run on a student's faulty function."""

import ast
from functools import cache
from importlib import import_module

import pytest

from craps_course.catalog import BUILT_IN, load_unit
from craps_course.ui.notebook import session
from craps_course.workbook import Cell, Document, arrange, read_documents, resolve
from tests.lessons.notebooks import ROOT

# Each call, and a function whose result it cannot do without.
LABS = {
    "craps": {
        "roll_chances()": "roll_die",
        "exact_odds()": "subsequent_roll_result",
        "simulate(10)": "first_roll_result",
        "casino_night(players=5)": "calculate_sum_dice",
    },
    "blackjack": {
        "croupier_totals(5)": "deck",
        "bust_chances(2)": "init_croupier",
        "contest(3, [25, 75])": "init_players",
        "strategy_chart(my_bot)": "my_bot",
    },
    "monopoly": {
        "count_landings(1)": "roll",
        "payback(1)": "get_rent",
        "tournament([0, 50], 1)": "render_game",
    },
    "casino": {"edge_table()": "payout", "race(sessions=10, rolls=5)": "payout"},
}
WITHOUT_STUDENT_CODE = {"dealer_tip", "tip_chart", "heat_map"}
CALLS = [(unit, call) for unit in LABS for call in LABS[unit]]


@cache
def documents(unit):
    return arrange(read_documents(ROOT / "solutions" / unit)[0], unit)[0]


def with_body(unit, name, body):
    """Our answers, with this body in place of one function's."""
    pieces = resolve(documents(unit.name), unit.names).program.pieces
    tree = ast.parse(next(piece.source for piece in pieces if f"def {name}(" in piece.source))
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name == name:
            node.body = ast.parse(body).body
    draft = Document("mine", (Cell(ast.unparse(tree), "my cell", "work"),))
    return resolve([*documents(unit.name), draft], unit.names)


@pytest.fixture
def shown(monkeypatch, capsys, tmp_path):
    def run(name, call, function=None, body=None):
        unit = load_unit(name)
        work = with_body(unit, function, body) if body else resolve(documents(name), unit.names)
        monkeypatch.setattr(session.Session, "work", lambda self, extras=False: work)
        monkeypatch.setattr(session, "_current", session.Session(unit, 1, tmp_path))
        names = dict(vars(import_module(f"craps_course.labs.{name}")))
        exec("def my_bot(): pass", names)  # With no source, it is looked for in the work.
        exec(call, names)
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("unit", BUILT_IN)
def test_every_lab_is_tried_here(unit):
    tools = set(import_module(f"craps_course.labs.{unit}").__all__) - WITHOUT_STUDENT_CODE
    assert {call.partition("(")[0] for call in LABS[unit]} == tools


@pytest.mark.parametrize(("unit", "call"), CALLS)
def test_a_crash_is_shown_once_at_the_students_line_with_advice(shown, unit, call):
    said = shown(unit, call, LABS[unit][call], "return mistyped")
    assert said.count("Your line: return mistyped") == 1
    assert "Python knows nothing called mistyped" in said


@pytest.mark.parametrize(("unit", "call"), CALLS)
def test_a_missing_return_is_traced_to_the_function_that_lacks_it(shown, unit, call):
    said = shown(unit, call, LABS[unit][call], "return")
    assert "of my cell)" in said
    assert "None" in said


@pytest.mark.parametrize(("unit", "call"), CALLS)
def test_a_call_of_input_is_shown_at_its_line(shown, unit, call):
    assert "Your line: return input()" in shown(unit, call, LABS[unit][call], "return input()")


@pytest.mark.parametrize(("unit", "call"), CALLS)
def test_a_misspelt_option_is_named(shown, unit, call):
    call = f"{call.removesuffix(')')}, sede=1)".replace("(, ", "(")
    assert "'sede'. Its parameters are" in shown(unit, call)


@pytest.mark.parametrize(
    ("unit", "call", "function", "body"),
    [
        ("craps", "exact_odds()", "first_roll_result", "return 'win'"),
        ("blackjack", "croupier_totals(5)", "croupier_play", "return"),
        ("monopoly", "count_landings(1)", "home", "return"),
        ("casino", "edge_table()", "vig", "return 0"),
    ],
)
def test_figures_from_a_wrong_function_come_with_a_warning(shown, unit, call, function, body):
    said = shown(unit, call, function, body)
    assert f"These figures may be wrong: {function}, from lesson" in said
    assert f"Your line: def {function}(" in said
    assert "does not pass" not in shown(unit, call)


def test_a_fault_of_ours_is_owned(shown, monkeypatch):
    monkeypatch.setattr("craps_course.units.craps.lab.findings.of_totals", None)
    assert "The fault may be ours" in shown("craps", "roll_chances()")
