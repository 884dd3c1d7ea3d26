"""Lesson 11, for practice: a bot of the student's own."""

from typing import Any

from craps_course.checking import Exercise, Fact, NotYet, Problem, Subject
from craps_course.units.blackjack.play.odds import (
    SITUATIONS,
    Situation,
    Strategy,
    hitting_under,
    winnings,
)

GOAL = -3
BEST_HOUSE_BOT = hitting_under(16)

exercise = Exercise(
    "my_bot",
    lesson=11,
    summary="Plays better than the house's bots",
    parameters=Situation._fields,
    hints=(
        "You hold 14. Would you rather risk a card when the croupier shows a 6, or a 10?",
        "Choose a score to stop at, and let it depend on the up card: low when the croupier often "
        "busts, and high otherwise. Then think about doubling, and about soft hands.",
        "Put the special cases first, each with its own return: doubling on a score that a ten "
        "would make very good, then hitting a soft hand. End by comparing score with your limit.",
    ),
)


def _every_choice(work: Any, name: str, situations: list[tuple[Any, ...]]) -> list[Any]:
    return [getattr(work, name)(*situation) for situation in situations]


def strategy_of(bot: Subject) -> Strategy:
    """What the bot does in every situation. Raises NotYet at the first that goes wrong."""
    trial = bot.scenario(_every_choice, bot.name, list(map(tuple, SITUATIONS)), seed=0)
    choices = trial.value if trial.run.outcome == "returned" else [None] * len(SITUATIONS)
    strategy: dict[Situation, Any] = dict(zip(SITUATIONS, choices, strict=True))
    for situation, choice in strategy.items():
        allowed = ("hit", "stand", "double")[: 2 + situation.can_double]
        if choice not in allowed:
            alone = bot(*situation, seed=0).expect_finish()
            if alone.value not in allowed:
                alone.fail(" or ".join(map(repr, allowed)))
            strategy[situation] = alone.value
    return strategy


def _strategy(bot: Subject) -> Strategy:
    return bot.keep("strategy", lambda: strategy_of(bot))


@exercise.check
def always_chooses(bot: Subject) -> None:
    """It returns "hit" or "stand", or "double" if can_double is True."""
    _strategy(bot)


@exercise.check
def beats_the_house_bots(bot: Subject) -> None:
    """Alone at the table, it loses less than 3 chips of each 100 that it bets."""
    mine = winnings(_strategy(bot))
    if mine <= GOAL:
        facts = (
            Fact("Your bot", f"loses {-mine:.2f} of each 100"),
            Fact("The best house bot", f"loses {-winnings(BEST_HOUSE_BOT):.2f} of each 100"),
        )
        advice = "Try one change at a time. strategy_chart(my_bot) shows what each is worth."
        raise NotYet(Problem("", facts, advice))


@exercise.mistake
def doubles_when_it_may_not(bot: Subject) -> bool:
    """It doubles even when can_double is False. Which condition is missing from that if?"""
    return any(
        bot(score, False, up, False, seed=0).returned("double")
        for up in (2, 6)
        for score in (9, 10, 11)
    )


@exercise.mistake
def ignores_the_up_card(bot: Subject) -> bool:
    """It plays 14 the same way against a 6 as against a 10. Which of those often busts?"""
    weak, strong = bot(14, False, 6, False), bot(14, False, 10, False)
    return weak.value in ("hit", "stand") and strong.returned(weak.value)
