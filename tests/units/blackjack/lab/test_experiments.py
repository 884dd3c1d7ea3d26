import re
import shutil

import pytest

from craps_course.catalog import load_unit
from craps_course.checking import Marker
from craps_course.ui.notebook import session
from craps_course.ui.notebook.live import RunCell
from craps_course.units.blackjack.lab import bust_chances, contest, croupier_totals, strategy_chart
from craps_course.units.blackjack.play import odds
from craps_course.workbook import parse_document, resolve

STOPS_ON_SOFT_17 = """
def croupier_play(croupier, stack, n, rng):
    croupier["up"].append(croupier["down"])
    while calc_score(croupier["up"]) < 17:
        croupier["up"] += draw_card(stack, n, rng)
    croupier["score"] = calc_score(croupier["up"])
"""


@pytest.fixture
def lesson(monkeypatch, solutions):
    running = session.Session(load_unit("blackjack"), 11, solutions / "blackjack")
    monkeypatch.setattr(session, "_current", running)
    return running


@pytest.fixture
def shown(lesson, capsys):
    return lambda: capsys.readouterr().out


def doubles_rashly(score, soft, up_value, can_double):
    return "double" if can_double and up_value > 6 and not soft else "stand"


def always_doubles(score, soft, up_value, can_double):
    return "double"


def always_stands(score, soft, up_value, can_double):
    return "stand"


def row(text, name):
    return [float(each) for each in re.search(rf"^{name} \| (.*)", text, re.M)[1].split(" | ")]


def test_the_exact_endings_are_those_of_the_rules():
    percent = [round(100 * odds.croupier_endings()[each], 2) for each in odds.ENDINGS]
    assert percent == [13.33, 14.15, 13.55, 18.23, 12.21, 28.54]


def test_the_lessons_figures_for_the_house_bots():
    worth = {limit: odds.winnings(odds.hitting_under(limit)) for limit in (13, 16)}
    assert (round(worth[16], 2), round(worth[16] - worth[13], 1)) == (-4.95, 1.4)


def test_the_lessons_figures_for_perfect_play():
    # Each score is decided after all that it can lead to.
    order = sorted(
        odds.SITUATIONS, key=lambda s: (s.can_double, s.score < 11, s.soft, -s.score, s.up_value)
    )
    best = {}
    for each in order:
        actions = ("hit", "stand", "double")[: 2 + each.can_double]
        best[each] = max(actions, key=lambda a, s=each: odds.worth_of({**best, s: a})(*s))
    assert [round(odds.winnings(best, seats), 2) for seats in (1, 5)] == [-0.68, 0.69]


def test_a_right_croupier_agrees_with_the_exact_figures(shown):
    croupier_totals(5000, seed=1)
    text = shown()
    assert "Exact | 13.33% | 14.15% | 13.55% | 18.23% | 12.21% | 28.54%" in text
    assert "Luck alone could" in text


@pytest.mark.slow
def test_the_lessons_run_exposes_a_croupier_who_stops_on_soft_17(lesson, shown):
    lesson.live.add(RunCell(STOPS_ON_SOFT_17, 1))
    croupier_totals(50_000, seed=1)
    assert "Luck can hardly explain the gap at 17" in shown()


def test_the_croupier_busts_least_from_an_ace(shown):
    bust_chances(300, seed=1)
    assert "least when showing A" in shown()


@pytest.mark.parametrize("bot", [doubles_rashly, always_stands])
def test_a_bot_wins_at_the_table_about_what_its_chart_says(shown, bot):
    strategy_chart(bot)
    exact = row(shown(), bot.__name__)[0]
    contest(3000, [], bot=bot, seed=1)
    won, luck = row(shown(), bot.__name__)
    # One run in twenty strays by more than the stated luck, but hardly any by twice that.
    assert abs(won - exact) < 2 * luck < -exact


def test_a_real_gap_is_told_from_a_lucky_one(shown):
    contest(400, [75, 100], seed=1)
    assert re.search(r"Bot 75 came first.*Luck seldom", shown(), re.S)
    contest(400, [25, 50], seed=1)
    assert "could be luck" in shown()


def test_a_bot_that_doubles_out_of_turn_is_shown_the_case(shown):
    contest(10, [25], bot=always_doubles)
    assert "always_doubles(4, False, 2, False)" in shown()


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        ("def bot_action(a, b, c):\n    return scroe", "return scroe"),
        ("def game_over(players):\n    return False", "We had to stop your program"),
        ("def bot_action(a, b, c):\n    return input()", "called input"),
    ],
)
def test_a_broken_game_is_explained(lesson, shown, cell, said):
    lesson.live.add(RunCell(cell, 1))
    contest(10, [25], seed=1)
    assert said in shown()


def test_blank_lessons_are_told_what_is_missing(lesson, shown, solutions, tmp_path):
    shutil.copy(solutions / "blackjack/01_cards.ipynb", tmp_path)
    lesson.folder = tmp_path
    croupier_totals(10)
    assert "needs init_croupier (lesson 5)" in shown()


@pytest.mark.parametrize(
    ("rounds", "playfulness", "said"),
    [
        (0, [25], "rounds must be"),
        (10**9, [25], "rounds must be"),
        (10, 25, "playfulness is a list"),
        (10, [101], "playfulness is a list"),
        (10, [25, 25], "different playfulness"),
        (10, [1, 2, 3, 4, 5, 6], "seats 1 to 5"),
        (10, [], "seats 1 to 5"),
    ],
)
def test_an_impossible_contest_is_refused(shown, rounds, playfulness, said):
    contest(rounds, playfulness)
    assert said in shown()


@pytest.mark.parametrize(
    ("body", "mistake"),
    [
        ("return 'hit' if s < (18 if soft else 13 if up < 7 else 17) else 'stand'", None),
        ("return 'hit' if s < 15 else 'stand'", "ignores_the_up_card"),
        ("return 'double' if s == 11 else 'hit' if s < 12 else 'stand'", "doubles_when_it_may_not"),
    ],
)
def test_the_practice_check_passes_a_good_bot_and_names_mistakes(body, mistake):
    unit, source = load_unit("blackjack"), f"def my_bot(s, soft, up, may):\n    {body}\n"
    work = resolve([parse_document("bot.py", source.encode())], unit.names)
    with Marker(unit, work) as marker:
        result = marker.result("my_bot")
    assert result.mistake == mistake
    assert (result.problem is None) == (mistake is None)
