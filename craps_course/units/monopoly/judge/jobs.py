"""Runs the scenarios beside a student's code, and puts a run that did not finish into words."""

from collections.abc import Callable, Sequence
from typing import Any, NoReturn, TypeVar

from craps_course.checking import Fact, Figure, Rank, Subject, Trial
from craps_course.checking.batches import expect_batch
from craps_course.checking.chance import RESEEDED
from craps_course.checking.crash_table import Slip
from craps_course.checking.explain import explain_ending
from craps_course.checking.problem import Explanation
from craps_course.checking.subject import source_of
from craps_course.checking.trial import ending_facts
from craps_course.harness import Request
from craps_course.units.monopoly.judge import scenarios

T = TypeVar("T")

_SET_UP, _DRAWING = ("render_game", "Building", "Card"), ("init_ui", "update_ui")
"""What `scenarios.py` takes from the work, besides the name that it is given."""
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
OTHER_LUCK = (
    "other_luck",
    "It used rng, but not in the way that rolls a die here. Each die is one call of "
    "rng.randint(1, 6), so that a check can load it.",
)
_BARE_ATTRIBUTE = Slip(
    r"(name|variable) '(name|status|position|sanity|jail_count|cost|level|owner)'",
    "missing_self_dot",
)
CRASHES = (
    Slip(r"\w(?<!Rng)\.\w+\(\) takes .* positional arg|name 'self' is not", "missing_self"),
    Slip(r"'method'", "method_not_called"),
    Slip(
        r"'int' object has no attribute",
        "index_for_object",
        "The name before the dot holds a number. An id or index only says where an object is: "
        "which of the state's lists do you look it up in?",
    ),
    Slip(
        r"list indices .* not NoneType",
        "board_as_player",
        "None stands for the board or for nobody, and neither is in state.players. "
        "Test for None before you look a player up.",
    ),
    Slip(
        r"list indices .* not Player",
        "object_for_index",
        "A Player was used where an id belongs. Functions are handed player_id, not the player.",
    ),
    Slip(
        r"'NoneType' object has no attribute '(owner|level|get_rent|truncated)'",
        "tile_without_building",
        "Eight of the tiles have no building: theirs is None. Test for that first.",
    ),
    Slip(
        r"'NoneType' object has no attribute 'tiles'",
        "state_not_returned",
        "render_game gave back None. Its last line must return the State.",
    ),
    Slip(
        r"'Tile' object has no attribute '(owner|level|get_rent|get_cost|name)'",
        "tile_for_building",
        "That belongs to the building, not to the tile that it stands on. "
        "Which attribute leads from one to the other?",
    ),
    Slip(
        r"'(tuple|str)' object has no attribute '(name|status|tile_type|building)'",
        "data_for_object",
        "A plain string or row of a table is where an object belongs. "
        "Make a Player, Tile, Building or Card from it, and keep that.",
    ),
    Slip(
        r"'Card' object has no attribute 'cost'",
        "cost_outside_effect",
        "A card has no cost attribute. Its effect is a tuple of two values, and the cost is the "
        "second. Can you unpack them?",
    ),
    Slip(r"'(Player|Building|Tile|Card)' object has no attribute", "missing_attribute"),
    Slip(
        r"nothing in the picture has the id",
        "unknown_id",
        "campus.find needs the very id that the element was given when it was drawn. "
        "Compare this one with yours in init_ui and draw_tile, letter by letter.",
    ),
    Slip(
        r"a (point|box) is \d numbers",
        "not_a_point",
        "Compare the order of your values with that helper's row in the table of lesson 11.",
    ),
    Slip(
        r"cannot serialize|expected str instance",
        "number_in_svg",
        "An element's text and attributes must all be strings. Which function makes one?",
    ),
)


def perform(
    subject: Subject, job: str, scripts: Sequence[Any], *, quiet: bool = False, long: bool = False
) -> Trial:
    """Run a function of `scenarios.py` on each script. Quiet runs spend no steps on printing.

    A long one is quiet too, and leaves a thousand turns room to show the whole board in each.
    """
    args = (job, subject.name, tuple(scripts))
    # A picture may be decorated at random. Elsewhere a draw is let through if it changes nothing.
    seed = 0 if job == "draw" else None
    request = Request(
        scenario=source_of(scenarios),
        args=args,
        skip=int(quiet or long),
        seed=seed,
        allowances=20 if long else 1,
        reaches=(subject.name, *_SET_UP, *(_DRAWING if job == "draw" else ())),
    )
    return subject.trial(request, subject.name)


def expect_jobs(
    subject: Subject,
    job: str,
    cases: Sequence[T],
    scripts: Sequence[Any],
    is_right: Callable[[T, Any], bool],
    expect_alone: Callable[[T], object],
) -> None:
    """Try all the cases in one request, and show the first that fails by itself."""
    if len(cases) == 1:
        expect_alone(cases[0])
    else:
        expect_batch(perform(subject, job, scripts, quiet=True), cases, is_right, expect_alone)


def report_of(trial: Trial, facts: Sequence[Fact], figures: Sequence[Figure] = ()) -> Any:
    """What the one script gave. If it never finished, that is the problem."""
    run = trial.run
    if run.outcome == "returned":
        return trial.value[0]
    if trial.crashed("Reseeded"):
        shown = [*facts, Fact("It called", "rng.seed")]
        trial.fail_with(shown, RESEEDED, Rank.MISTAKE, run.place, figures)
    slips = (*CRASHES, _BARE_ATTRIBUTE) if trial.request.args[0] == "use" else CRASHES
    why = _ENDINGS.get(run.outcome) or explain_ending(run, trial.program, slips)
    trial.fail_with([*facts, *ending_facts(run)], why, Rank.CRASH, run.place, figures)


def fail(
    trial: Trial,
    facts: Sequence[Fact],
    expected: str,
    happened: str,
    why: Explanation = (None, ""),
    figures: Sequence[Figure] = (),
) -> NoReturn:
    shown = (*facts, Fact("We expected", expected), Fact("What happened", happened, quoted=True))
    trial.fail_with(shown, why, Rank.MISTAKE if why[0] else Rank.WRONG, figures=figures)
