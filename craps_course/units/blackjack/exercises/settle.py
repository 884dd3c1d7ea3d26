"""Lesson 8: practice at paying and collecting."""

from craps_course.checking import Exercise, Subject
from craps_course.units.blackjack.judge.call_cases import Case
from craps_course.units.blackjack.judge.call_checks import expect, see
from craps_course.units.blackjack.judge.seats import NAMES, Record, croupier, seat, settled

exercise = Exercise(
    "settle",
    lesson=8,
    summary="Pays and collects the bets",
    parameters=("players", "croupier"),
    hints=(
        "Stage 1: call winner once, above the loop. How do you ask whether a name is in its list? "
        "For one that is, store the outcome, change the balance, and add 1 to a counter.",
        "Stage 2: carry on with elif and else. A push needs two things to be true: which? "
        "Everyone who is left has lost.",
        "Stage 3: a blackjack's branch goes first, and adds to two counters. Above the loop, keep "
        "whether anyone has one in a variable, and join that to the push's condition with or.",
    ),
)


def settles(dealer: Record, *hands: tuple[str, int, int, str, int]) -> Case:
    """Each hand is its cards, score and bet, then its outcome and the new balance."""
    players = {
        name: seat(hand[0], hand[1], bet=hand[2]) for name, hand in zip(NAMES, hands, strict=False)
    }
    results = {name: hand[3:] for name, hand in zip(players, hands, strict=True) if hand[0]}
    after = {name: settled(players[name], *result) for name, result in results.items()}
    return Case(
        {"players": players, "croupier": dealer},
        {name: result[0] for name, result in results.items()},
        {"players": after},
    )


EIGHTEEN = croupier("10 8", 18)
WIN = settles(EIGHTEEN, ("K 9", 19, 10, "win", 110), ("", 0, 0, "", 0))
PUSH_AND_LOSS = settles(EIGHTEEN, ("K 8", 18, 10, "push", 100), ("K 7", 17, 30, "lose", 70))
BOTH_23 = settles(croupier("10 6 7", 23), ("K Q 3", 23, 10, "lose", 90))
NATURAL = settles(croupier(), ("K Q", 20, 10, "push", 100), ("A K", 21, 5, "blackjack", 107))


@exercise.check
def follows_the_table(settle: Subject) -> None:
    """Each player who holds cards is settled by the first row of the table that fits."""
    expect(settle, WIN, PUSH_AND_LOSS, BOTH_23, NATURAL)


def pays_a_winner(settle: Subject) -> None:
    """A winner gains their bet and counts a win. A player with no cards is left out."""
    expect(settle, WIN)


def tells_a_push_from_a_loss(settle: Subject) -> None:
    """A player who ties with the croupier, and is not bust, pushes. The others lose their bets."""
    expect(settle, PUSH_AND_LOSS, BOTH_23)


exercise.stage("wins", pays_a_winner)
exercise.stage("pushes and losses", tells_a_push_from_a_loss, first_hint=2)
exercise.stage("blackjacks", first_hint=3)


@exercise.mistake
def tie_before_bust(settle: Subject) -> bool:
    """23 against 23 is not a tie: the player went bust first, and lost there and then.
    Which test must come before the one for equal scores?"""
    return see(settle, BOTH_23).returned({"Owl": "push"})


@exercise.mistake
def half_chips(settle: Subject) -> bool:
    """There are no half chips. Which kind of division throws the remainder away?"""
    return bool(see(settle, NATURAL)["players"]["Fox"]["balance"] == 107.5)
