"""Lesson 8: one whole round."""

from collections.abc import Sequence

from craps_course.checking import Exercise, Fact, Part, Subject
from craps_course.checking.wording import mentions
from craps_course.units.blackjack.judge.call_cases import FREE, Case
from craps_course.units.blackjack.judge.call_checks import (
    expect,
    judge,
    passes,
    see,
    shows_a_picture,
    tells_apart,
)
from craps_course.units.blackjack.judge.scenarios import ASK, RNG
from craps_course.units.blackjack.judge.seats import (
    SPARE,
    Record,
    cards,
    seat,
    settled,
)

exercise = Exercise(
    "complete_game",
    lesson=8,
    summary="Plays one round",
    parameters=("players", "stack", "rng", "ask"),
    parts={
        "order": Part(3, "Plays the steps in order"),
        "bets": Part(2, "Clears the table and takes proper bets"),
        "endings": Part(1, "Settles ties and busts"),
        "blackjack": Part(2, "A blackjack pays 3 to 2 and ends the round"),
        "secret": Part(1, "Shows the table, but not the down card"),
    },
    hints=(
        "Write the six steps as comments. Which function of yours does each one?",
        "Make the croupier before the deal, since settle needs one even after a blackjack. "
        "first_turn's result chooses between an if and an else.",
        "In the else: croupier_first_turn, then game_turn in a loop while not game_over, then "
        "croupier_play. After both branches, return what settle gives.",
    ),
)


def a_round(
    players: dict[str, Record], dealt: str, typed: Sequence[str], **results: tuple[str, int]
) -> Case:
    """`dealt` is every card that it should use. Each result is an outcome and a new balance."""
    after = {name: {"hand": [], "score": 0, "bet": 0} for name in players}
    for name, result in results.items():
        after[name] = settled(players[name], *result) | dict.fromkeys(after[name], FREE)
    given = {"players": players, "stack": cards(f"{dealt} {SPARE}"), "rng": RNG, "ask": ASK}
    outcomes = {name: result[0] for name, result in results.items()}
    return Case(given, outcomes, {"players": after, "stack": cards(SPARE)}, typed=typed)


def alone(dealt: str, typed: str, outcome: str, balance: int) -> Case:
    return a_round({"Owl": seat()}, dealt, typed.split(), Owl=(outcome, balance))


def expect_secret(subject: Subject, case: Case, other: Case) -> None:
    """The cases differ only in the down card, and stop at a question."""
    seen = see(subject, case)
    if seen.report.get("ending") != "asked":
        if len(case.typed) > 1:
            return  # Failing to ask for a second action costs another part.
        judge(seen)
        seen.fail(Fact("We expected", "it to ask the player for an action"))
    if tells_apart(seen, other, lambda run: " ".join([run.trial.printed, *run.prompts])):
        seen.fail(
            Fact("We expected", "the same on the screen, whatever the down card is"),
            mistake="down_card_shown",
            advice="The players can see the hidden card, or a score that counts it, while they "
            "are still choosing. Does a line print the whole croupier, or the stack?",
        )


WIN = alone("K 9 10 8", "10 stand", "win", 110)
TWO_HITS = alone("2 3 10 8 4 K", "10 hit hit stand", "win", 110)
BEATEN = alone("K 2 10 4 3", "10 stand", "lose", 90)
BUST = alone("K 6 10 2 Q 5", "10 hit", "lose", 90)
BOTH_23 = alone("K 6 10 ♠6 7 ♥7", "10 hit", "lose", 90)
NATURAL = alone("A K", "5", "blackjack", 107)
_SIGHTS: tuple[tuple[Case, list[tuple[str, int, int]]], ...] = (
    (
        alone("2 3 9 8 6", "10 hit stand", "lose", 90),
        [
            ("the croupier's 9 before Owl chooses", 9, 9),
            ("Owl's new card before the next choice", 6, 11),
            ("the croupier's whole hand at the end", 8, 17),
        ],
    ),
    (alone("A 10", "6", "blackjack", 109), [("Owl's blackjack", 10, 21)]),
)
"""What must be on the screen after each answer, with a rank and a score that would show it."""


@exercise.check(part="order")
def plays_the_steps_in_order(complete_game: Subject) -> None:
    """Bets, the deal, the croupier's two cards, turns until all have finished,
    the croupier's play, and then the bets are settled."""
    pair = {"Owl": seat(), "Fox": seat(bot=60)}
    both = a_round(
        pair,
        "2 3 4 5 10 8 6 7 9",
        ["10", "hit", "hit", "stand"],
        Owl=("win", 110),
        Fox=("lose", 75),
    )
    expect(complete_game, WIN, TWO_HITS, BEATEN, alone("5 6 10 8 9", "10 double", "win", 120), both)


@exercise.check(part="bets")
def takes_proper_bets(complete_game: Subject) -> None:
    """The last round is cleared away. Each player who is not broke bets
    from 5 up to their balance, and is asked again after a bad answer."""
    players = {
        "Owl": seat("K Q 2", 22, bet=96, balance=4),
        "Fox": seat("K 9", 19, bet=10, balance=5),
    }
    expect(
        complete_game,
        alone("K 9 10 8", "4 101 ten 100 stand", "win", 200),
        a_round(players, "K 9 10 8", ["5", "stand"], Fox=("win", 10)),
    )


@exercise.check(part="endings")
def settles_ties_and_busts(complete_game: Subject) -> None:
    """Equal scores push. A bust player loses whatever happens, and the croupier still plays."""
    expect(
        complete_game,
        alone("K 8 10 ♠8", "10 stand", "push", 100),
        BUST,
        BOTH_23,
        alone("K 2 10 6 Q", "10 stand", "win", 110),
    )


@exercise.check(part="blackjack")
def blackjack_ends_the_round(complete_game: Subject) -> None:
    """A blackjack wins bet * 3 // 2. The others push, the croupier gets no cards,
    and nobody is left playing."""
    pair = {"Owl": seat(), "Fox": seat()}
    expect(
        complete_game,
        NATURAL,
        a_round(pair, "K Q A J", ["10", "20"], Owl=("push", 100), Fox=("blackjack", 130)),
    )


@exercise.check(part="secret")
def keeps_the_down_card_secret(complete_game: Subject) -> None:
    """Nothing shows the down card while the players are choosing."""
    expect_secret(complete_game, alone("2 3 9 8", "10", "", 0), alone("2 3 9 Q", "10", "", 0))
    expect_secret(
        complete_game, alone("2 3 9 8 4", "10 hit", "", 0), alone("2 3 9 Q 4", "10 hit", "", 0)
    )


@exercise.check(part="secret")
def shows_the_table(complete_game: Subject) -> None:
    """The table is shown before each turn, and once more at the end of the round."""
    for case, sights in _SIGHTS:
        seen = see(complete_game, case)
        if seen.report.get("ending") != "returned" or len(seen.prompts) != len(case.typed):
            return  # A round that goes astray costs another part.
        for screen, (expected, *signs) in zip(seen.screens[1:], sights, strict=False):
            if not shows_a_picture(screen) and not any(mentions(screen, sign) for sign in signs):
                advice = "show_table prints the cards. Is it called at this point of the round?"
                seen.not_shown(f"to see {expected}", screen, "table_not_shown", advice)


@exercise.mistake
def one_turn_only(complete_game: Subject) -> bool:
    """Owl hit, and never got another turn. game_turn goes round the table once.
    What tells you whether to call it again?"""
    return passes(complete_game, WIN) and len(see(complete_game, TWO_HITS).prompts) == 2


@exercise.mistake
def croupier_chases_the_player(complete_game: Subject) -> bool:
    """The croupier stopped under 17, already ahead of the player. The croupier has no choices,
    and never looks at the players' scores. Which function plays that hand?"""
    seen = see(complete_game, BEATEN)
    return (
        passes(complete_game, WIN)
        and seen.returned({"Owl": "lose"})
        and seen["stack"] == cards(f"3 {SPARE}")
    )


@exercise.mistake
def tie_before_bust(complete_game: Subject) -> bool:
    """23 against 23 is not a tie: the player went bust first, and lost there and then.
    Which test must come before the one for equal scores?"""
    return see(complete_game, BOTH_23).returned({"Owl": "push"})


@exercise.mistake
def half_chips(complete_game: Subject) -> bool:
    """There are no half chips. Which kind of division throws the remainder away?"""
    return bool(see(complete_game, NATURAL)["players"]["Owl"]["balance"] == 107.5)


@exercise.mistake
def deals_twice(complete_game: Subject) -> bool:
    """The first two cards were dealt and then replaced. Every call of first_turn deals again,
    even one in an if line. How could you deal once, and still know its result?"""
    return bool(see(complete_game, WIN)["players"]["Owl"]["hand"][:2] == cards("10 8"))


@exercise.mistake
def left_playing_after_blackjack(complete_game: Subject) -> bool:
    """The blackjack ended the round, but the deal had marked everyone as still playing.
    What clears those flags when there are no turns?"""
    seen = see(complete_game, NATURAL)
    owl = seen["players"]["Owl"]
    return owl["hand"] == cards("A K") and owl["still_playing"] is True
