"""Sends jobs to the stage, and puts a run that did not finish into words."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NoReturn, TypeVar

from craps_course.checking import Fact, Figure, NotYet, Problem, Rank, Subject, Trial
from craps_course.checking.explain import Explanation, explain_ending
from craps_course.checking.trial import ending_facts
from craps_course.harness import Request

T = TypeVar("T")

_ENDINGS: dict[str, Explanation] = {
    "wants_input": (
        "uses_input",
        "input waits at a keyboard, and a game may be played with buttons. "
        "Put every question through state.ask.",
    ),
    "wants_dice": (
        "own_random",
        "This takes its luck from the random module. Use the game's own rng, "
        "so that a game can be saved and played again.",
    ),
}
_ATTRIBUTES = "name|status|position|sanity|jail_count|cost|level|owner"
_NO_SELF = (
    "Python hands every method the object itself, before any other value. "
    "Does each def in the class have self as its first parameter?"
)
# A pattern in Python's words, the mistake's id, and the advice.
CRASHES = (
    (
        r"\w+\(\) takes no arguments",
        "init_misspelt",
        "Python found no __init__ in the class. It has two underscores on each side, "
        "and is indented under the class line.",
    ),
    (r"\w\.\w+\(\) takes .* positional arg|name 'self' is not", "missing_self", _NO_SELF),
    (
        r"'method'",
        "method_not_called",
        "A method's name on its own does not run it. Is a pair of parentheses missing?",
    ),
    (
        r"'int' object has no attribute",
        "index_for_object",
        "The name before the dot holds a number. An id or index only says where an object is: "
        "which of the state's lists do you look it up in?",
    ),
    (
        r"list indices .* not NoneType",
        "board_as_player",
        "None stands for the board or for nobody, and neither is in state.players. "
        "Test for None before you look a player up.",
    ),
    (
        r"list indices .* not Player",
        "object_for_index",
        "A Player was used where an id belongs. Functions are handed player_id, not the player.",
    ),
    (
        r"'NoneType' object has no attribute '(owner|level|get_rent|truncated)'",
        "tile_without_building",
        "Eight of the tiles have no building: theirs is None. Test for that first.",
    ),
    (
        r"'NoneType' object has no attribute 'tiles'",
        "state_not_returned",
        "render_game gave back None. Its last line must return the State.",
    ),
    (
        r"'Tile' object has no attribute '(owner|level|get_rent|get_cost|name)'",
        "tile_for_building",
        "That belongs to the building, not to the tile that it stands on. "
        "Which attribute leads from one to the other?",
    ),
    (
        r"'(tuple|str)' object has no attribute '(name|status|tile_type|building)'",
        "data_for_object",
        "A plain string or row of a table is where an object belongs. "
        "Make a Player, Tile, Building or Card from it, and keep that.",
    ),
    (
        r"'Card' object has no attribute 'cost'",
        "cost_outside_effect",
        "A card has no cost attribute. Its effect is a tuple of two values, and the cost is the "
        "second. Can you unpack them?",
    ),
    (
        r"'(Player|Building|Tile|Card)' object has no attribute",
        "missing_attribute",
        "The object has nothing of that name. Check its spelling. An attribute must be stored "
        "with self. in __init__, and a method must be indented under the class line.",
    ),
    (
        r"'Script' object has no attribute",
        "other_luck",
        "The rules take luck from just two of rng's methods: randint for dice, shuffle for cards.",
    ),
    (
        r"nothing in the picture has the id",
        "unknown_id",
        "campus.find needs the very id that the element was given when it was drawn. "
        "Compare this one with yours in init_ui and draw_tile, letter by letter.",
    ),
    (
        r"a (point|box) is \d numbers",
        "not_a_point",
        "Compare the order of your values with that helper's row in the table of lesson 11.",
    ),
    (
        r"cannot serialize|expected str instance",
        "number_in_svg",
        "An element's text and attributes must all be strings. Which function makes one?",
    ),
)


def perform(subject: Subject, job: str, scripts: Sequence[Any], *, quiet: bool = False) -> Trial:
    """Run a function of the stage on each script. Quiet runs spend no steps on printing."""
    args = (job, subject.name, tuple(scripts))
    return subject.trial(Request(scenario=_stage(), args=args, skip=int(quiet)), subject.name)


def suspects(
    subject: Subject,
    job: str,
    cases: Sequence[T],
    scripts: Sequence[Any],
    is_right: Callable[..., bool],
) -> Sequence[T]:
    """The cases to run alone, after trying them all in one request."""
    if len(cases) == 1:
        return cases
    trial = perform(subject, job, scripts, quiet=True)
    if trial.run.outcome in ("out_of_time", "out_of_memory", "lost"):
        trial.expect_finish()
    if trial.run.outcome != "returned":
        return cases
    reports = zip(cases, trial.value, strict=True)
    return [case for case, report in reports if not is_right(case, report)]


def report_of(trial: Trial, facts: Sequence[Fact], figures: Sequence[Figure] = ()) -> Any:
    """What the one script gave. If it never finished, that is the problem."""
    run = trial.run
    if run.outcome == "returned":
        return trial.value[0]
    mistake, advice = _explain(trial)
    shown = (*facts, *ending_facts(run))
    problem = Problem(
        "", shown, advice, mistake, Rank.CRASH, run.place, None, trial.request, None, tuple(figures)
    )
    raise NotYet(problem)


def fail(
    trial: Trial,
    facts: Sequence[Fact],
    expected: str,
    happened: str,
    why: Explanation = (None, ""),
    figures: Sequence[Figure] = (),
) -> NoReturn:
    shown = (*facts, Fact("We expected", expected), Fact("What happened", happened, quoted=True))
    rank = Rank.MISTAKE if why[0] else Rank.WRONG
    problem = Problem(
        "", shown, why[1], why[0], rank, example=trial.request, figures=tuple(figures)
    )
    raise NotYet(problem)


def _explain(trial: Trial) -> Explanation:
    run = trial.run
    if run.crash is None:
        return _ENDINGS.get(run.outcome) or explain_ending(run, trial.program)
    for pattern, mistake, advice in CRASHES:
        if re.search(pattern, run.crash.message):
            return mistake, advice
    bare = re.search(rf"(?:name|variable) '({_ATTRIBUTES})'", run.crash.message)
    if bare and trial.request.args[0] == "use":
        return "missing_self_dot", (
            f"On its own, {bare[1]} is a variable of this one method. "
            f"The one that belongs to the object is self.{bare[1]}."
        )
    return explain_ending(run, trial.program)


@cache
def _stage() -> str:
    return files(__package__).joinpath("scenarios.py").read_text(encoding="utf-8")
