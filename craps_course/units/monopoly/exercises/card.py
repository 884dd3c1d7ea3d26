"""Lesson 2: an attribute that is a tuple."""

from craps_course.checking import Exercise, Subject
from craps_course.units.monopoly.judge import Use, expect_uses, lacks_default, use

exercise = Exercise(
    "Card",
    lesson=2,
    summary="Holds a chance card's wording and effect",
    points=2,
    hints=(
        "A card is given three values but has two attributes. Which two travel together?",
        "Two values with a comma between them make a tuple.",
        "Two lines are enough: store name on self, then store the pair as effect.",
    ),
)
JAM = Use(
    ("The printer jams.", "update_sanity", -10),
    then={"name": "The printer jams.", "effect": ("update_sanity", -10)},
)
FREE = Use(("Off you go.", "go_to_jail"), then={"effect": ("go_to_jail", 0)})


@exercise.check
def pairs_effect_with_cost(card: Subject) -> None:
    """A card's effect is the tuple (effect, cost). Given no cost, it uses 0."""
    expect_uses(card, JAM, FREE)


@exercise.mistake
def effect_is_not_a_tuple(card: Subject) -> bool:
    """The effect attribute holds both the effect and the cost, in parentheses."""
    effect = use(card, JAM).made["effect"]
    return effect == "update_sanity" or isinstance(effect, list)


@exercise.mistake
def cost_has_no_default(card: Subject) -> bool:
    """A card may be made without a cost. Give that parameter a default value."""
    return lacks_default(card, FREE)
