"""Lesson 5: a picture of the table."""

import re

from craps_course.checking import Exercise, Fact, Part, Subject
from craps_course.checking.wording import mentions
from craps_course.harness.values import Opaque, describe
from craps_course.units.blackjack.judge.call_cases import Case, optional
from craps_course.units.blackjack.judge.call_checks import Seen, judge, see, tells_apart
from craps_course.units.blackjack.judge.seats import (
    Record,
    croupier,
    playing,
    seat,
)
from craps_course.units.blackjack.judge.svg_reader import Scene, read_scene

exercise = Exercise(
    "generate_gui",
    lesson=5,
    summary="Draws the table",
    parameters=("players", "croupier", "current"),
    parts={
        "table": Part(2, "Shows every name and card"),
        "secret": Part(1, "Keeps the down card secret"),
        "current": Part(2, "Highlights the current player"),
    },
    hints=(
        "Sketch the table on paper, and draw a box round each part. Which boxes are rows, and "
        "which are columns?",
        "A seat is a column of a caption and a fan. Collect the seats in a list as you loop over "
        "players.items(). The croupier's fan gets a card_back only if 'down' is not None.",
        "When name == current, add captions to that seat and wrap it in highlight. Last, put the "
        "croupier above a row of the seats, and return what on_table makes of that.",
    ),
)
PLAYERS = {
    "Owl": playing("K 7", 17, bet=35, balance=140),
    "Fox": playing("2 9 4", 15, bet=25, balance=60),
}


def table(players: dict[str, Record], dealer: Record, *current: str) -> Case:
    return Case({"players": players, "croupier": dealer} | optional("current", current))


HIDING = table(PLAYERS, croupier("8", 8, "Q"))


def look(generate_gui: Subject, case: Case) -> tuple[Seen, Scene]:
    seen = judge(see(generate_gui, case))
    scene = read_scene(seen.value)
    if scene is None:
        seen.fail(
            Fact.returned(describe(seen.value, 80)),
            Fact("We expected", "the text of a whole SVG picture"),
            mistake="not_a_picture",
            advice="on_table turns a shape into that text, and caption makes any name safe in it. "
            "Do you return what on_table gives?",
        )
    return seen, scene


def expect_table(generate_gui: Subject, case: Case) -> None:
    seen, scene = look(generate_gui, case)
    players, up = case.given["players"], case.given["croupier"]["up"]
    held = [card for player in players.values() for card in player["hand"]]
    shown = sorted(mark.text for mark in scene.cards if mark.text != "back")
    if "current" in case.given:
        shown = sorted(set(shown))  # That player's cards may be drawn again, in a panel.
    # Showing the down card costs its own part, and not this one as well.
    if [card for card in shown if card != case.given["croupier"]["down"]] != sorted(up + held):
        seen.fail(
            Fact("It drew", " ".join(shown) or "no cards", quoted=True),
            Fact("We expected", " ".join(sorted(up + held))),
        )
    for name in players:
        if not mentions(scene.words, name):
            advice = "Which function makes a shape out of words, and is that shape in the seat?"
            seen.not_shown(f"the name {name!r} in the picture", scene.words, "not_drawn", advice)
    height = {mark.text: mark.y for mark in sorted(scene.cards, key=lambda mark: mark.y)}
    if any(height[top] >= height[below] for top in up for below in held):
        seen.fail(Fact("We expected", "the croupier's cards above the players'"))


def expect_secret(generate_gui: Subject, dealer: Record, other_down: str) -> None:
    seen, scene = look(generate_gui, table(PLAYERS, dealer))
    wanted = int(bool(dealer["down"]))
    twin = table(PLAYERS, dealer | {"down": other_down})
    if wanted and tells_apart(seen, twin, lambda run: str(run.value)):
        seen.fail(
            Fact("We expected", f"the same picture if the down card were {other_down}"),
            mistake="down_card_shown",
            advice="The picture gives the hidden card away, or a score that counts it. Which "
            "shape draws a card without being told which it is?",
        )
    if scene.backs == wanted or scene.home_made:
        return
    # Other backs, such as a pile to draw from, are there whether or not a card is down.
    _, other = look(generate_gui, table(PLAYERS, dealer | {"down": None if wanted else "♣3"}))
    if scene.backs - other.backs != (1 if wanted else -1):
        seen.fail(
            Fact("Card backs drawn", str(scene.backs), quoted=True),
            Fact("We expected", "one for the down card" if wanted else "none, as no card is down"),
        )


def _highlighted(scene: Scene, players: dict[str, Record]) -> list[str]:
    """The players whose name, cards or balance is inside a highlight."""
    words, cards = "\n".join(scene.framed(scene.texts)), set(scene.framed(scene.cards))
    return [
        name
        for name, player in players.items()
        if mentions(words, name) or mentions(words, player["balance"]) or cards & {*player["hand"]}
    ]


def expect_current(generate_gui: Subject, players: dict[str, Record], name: str) -> None:
    plain, nobody = look(generate_gui, table(players, croupier("8", 8, "Q")))
    if _highlighted(nobody, players):
        plain.fail(Fact("We expected", "no highlight, as there is no current player"))
    seen, scene = look(generate_gui, table(players, croupier("8", 8, "Q"), name))
    framed = _highlighted(scene, players)
    if framed != [name] and (scene.frames or scene.colours <= nobody.colours):
        seen.fail(
            Fact("It highlighted", ", ".join(framed) or "nobody", quoted=True),
            Fact("We expected", name),
        )
    for key in ("balance", "score", "bet"):
        if not mentions(scene.words, players[name][key]):
            expected = f"{name}'s {key}, {players[name][key]}, in the picture"
            advice = "Which caption should show it, and is that caption put into the picture?"
            seen.not_shown(expected, scene.words, "not_drawn", advice)


@exercise.check(part="table")
def shows_names_and_cards(generate_gui: Subject) -> None:
    """The croupier's face-up cards are at the top, with each player's name and cards below."""
    expect_table(generate_gui, HIDING)
    expect_table(generate_gui, table({"Owl & <Fox>": seat()}, croupier()))


@exercise.check(part="secret")
def hides_the_down_card(generate_gui: Subject) -> None:
    """A down card is drawn as a card's back, for as long as there is one."""
    expect_secret(generate_gui, croupier("8", 8, "Q"), "♣3")
    expect_secret(generate_gui, croupier("8 Q", 18), "")


@exercise.check(part="current")
def highlights_the_current_player(generate_gui: Subject) -> None:
    """The player named by current is highlighted, with their balance, score and bet."""
    expect_current(generate_gui, PLAYERS, "Fox")


@exercise.mistake
def returns_a_shape(generate_gui: Subject) -> bool:
    """That is a shape, which is only a piece of a picture.
    Which function puts it on a green table, and gives the picture's text?"""
    return isinstance(see(generate_gui, HIDING).value, tuple)


@exercise.mistake
def returns_a_drawing(generate_gui: Subject) -> bool:
    """Drawing is for whoever shows the picture. This function returns only its text.
    What do you have just before you wrap it in Drawing?"""
    value = see(generate_gui, HIDING).value
    return isinstance(value, Opaque) and "Drawing" in value.kind


@exercise.mistake
def shapes_not_in_a_list(generate_gui: Subject) -> bool:
    """fan, in_row and in_column each take one list, however many shapes there are.
    What goes round the shapes to make them a list?"""
    crash = see(generate_gui, HIDING).trial.run.crash
    return crash is not None and bool(re.match(r"(fan|in_row|in_column)\(\) takes", crash.message))
