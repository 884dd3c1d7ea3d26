from fractions import Fraction
from functools import partial

import pytest

from craps_course.catalog import load_unit
from craps_course.checking import Marker
from craps_course.teach.export import export
from craps_course.ui.notebook.session import Session
from craps_course.units.casino.lab import edge_table, race, races
from craps_course.units.casino.lab.rivals import RIVALS
from craps_course.units.casino.lab.seat import play
from craps_course.units.casino.play.engine import Engine
from craps_course.workbook import Document, read_documents, resolve

UNIT = load_unit("casino")


@pytest.fixture(scope="module")
def engine(solutions):
    return Engine(resolve(read_documents(solutions / "casino")[0], UNIT.names))


@pytest.fixture
def shown(monkeypatch, solutions, capsys):
    monkeypatch.setattr(
        "craps_course.ui.notebook.session._current", Session(UNIT, 12, solutions / "casino")
    )
    return lambda: capsys.readouterr().out


def session(engine, rival, totals, rolls, bankroll=200):
    dice = (engine.make("DiceRoll", total // 2, total - total // 2) for total in totals)
    strategy = partial(RIVALS[rival], engine.names)
    return engine.live.call(lambda: play(engine, strategy, bankroll, rolls, dice))


@pytest.mark.parametrize(
    ("rival", "totals", "rolls", "worth", "wagered"),
    [
        ("Flat pass", [7, 2, 4, 4], 4, [200, 210, 200, 200, 210], 30),
        ("Pass with odds", [6, 5, 6], 3, [200, 200, 200, 270], 60),
        ("Don't pass", [12, 4, 7], 3, [200, 200, 200, 210], 10),
        ("Iron cross", [4, 6, 9, 7], 4, [200, 200, 209, 214, 175], 61),
        ("Martingale", [2, 2, 2, 7, 7], 5, [200, 190, 170, 130, 210, 220], 160),
        ("Martingale", [2] * 5, 7, [200, 190, 170, 130, 50, 0, 0, 0], 200),
        ("Flat pass", [4, 5, 5, 7], 1, [200, 190], 10),
    ],
)
def test_each_rival_bets_as_described_and_its_last_bets_are_played_out(
    engine, rival, totals, rolls, worth, wagered
):
    assert session(engine, rival, totals, rolls) == (worth, wagered)


def test_the_error_bar_of_flat_pass_holds_its_exact_loss_and_a_seed_repeats(engine):
    strategy = partial(RIVALS["Flat pass"], engine.names)
    first, again = (
        races.race(engine, strategy, races.Terms(300, 20, 200, 1), lambda _: None) for _ in "12"
    )
    assert first == again
    assert first.net.low < -Fraction(7, 495) * first.wagered < first.net.high
    assert first.bands[-1].low < first.bands[-1].middle < first.bands[-1].high


def test_intervals_match_worked_examples():
    assert races.share_of(0, 100).high == pytest.approx(0.037, abs=0.0005)
    assert races.share_of(50, 100)[1:] == pytest.approx((0.404, 0.596), abs=0.0005)
    assert races.mean_of([0, 2]) == pytest.approx((1, -0.96, 2.96))


def fielder(seat):
    seat.bet(FieldBet(), 10)  # noqa: F821


def too_early(seat):
    seat.bet(ComeBet(), 10)  # noqa: F821


def forgets_parentheses(seat):
    seat.bet(FieldBet, 10)  # noqa: F821


def helps_itself(seat):
    seat.chips += 10


def never_ends(seat):
    while seat.point == 0:
        pass


def test_a_strategy_is_raced_against_all_five(shown):
    race(fielder, sessions=10, rolls=5)
    text = shown()
    assert all(f"{name} | " in text for name in ("fielder", *RIVALS))
    assert "| $50 |" in text


def test_a_lone_strategy_has_its_chance_of_ruin_in_words(shown):
    race(fielder, sessions=10, rolls=5, rivals=False)
    assert "is from 0.0% to 27.8%" in shown()


@pytest.mark.parametrize(
    ("strategy", "words"),
    [
        (too_early, "seat.bet(ComeBet(), 10)"),
        (forgets_parentheses, "Put parentheses after it"),
        (helps_itself, "AttributeError"),
        (never_ends, "while seat.point == 0"),
        ("fielder", "with no quotes"),
    ],
)
def test_a_faulty_strategy_is_explained(shown, strategy, words):
    race(strategy, sessions=10, rivals=False)
    assert words in shown()


@pytest.mark.parametrize("option", [{"sessions": 10**9}, {"rolls": 0}, {"bankroll": "200"}])
def test_an_option_out_of_range_is_named(shown, option):
    race(**option)
    assert f"{next(iter(option))} must be a whole number" in shown()


def test_the_edge_table_is_exact(shown):
    edge_table(vig_on_bet=True)
    assert "4.76% | 1/21 | Buy 4, Buy 5" in shown()


@pytest.mark.parametrize(
    ("answer", "mistake"),
    [
        ("Fraction(sum(known), len(known))", "players_side"),
        ("-Fraction(sum(known), 36)", "edge_per_roll"),
        ("-Fraction(sum(known), len([r for r in known if r]))", "push_left_out"),
        ("-Fraction(sum(known), len(known))", None),
    ],
)
def test_slips_in_house_edge_are_recognised(solutions, answer, mistake):
    source = export(UNIT, read_documents(solutions / "casino")[0]).text + (
        "\ndef house_edge(bet):\n"
        "    ratios = [bet.ratio_for(DiceRoll(n // 6 + 1, n % 6 + 1)) for n in range(36)]\n"
        "    known = [r for r in ratios if r is not None]\n"
        f"    return {answer}\n"
    )
    with Marker(UNIT, resolve([Document.of_source(source)], UNIT.names), None) as marker:
        result = marker.result("house_edge")
    assert (result.mistake, result.status == "passed") == (mistake, mistake is None)
