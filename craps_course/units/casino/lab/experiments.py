"""The experiments of the strategy lab. Each runs on the student's engine and no other."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import lru_cache, partial
from traceback import walk_tb
from types import FunctionType

from craps_course.errors import CourseError
from craps_course.harness import Place, Program, Run
from craps_course.harness.live import Halted
from craps_course.play.blockers import Blocker, run_blocker, unwritten
from craps_course.ui.lab.function_source import with_function
from craps_course.ui.lab.problems import experiment
from craps_course.ui.lab.progress_bar import progress_bar
from craps_course.ui.lab.requirements import not_yet, require_count, work_for_lab
from craps_course.ui.messages import notice, show
from craps_course.ui.notebook.grading_mode import grading_mode
from craps_course.units.casino import UNIT
from craps_course.units.casino.lab import findings, races
from craps_course.units.casino.lab.rivals import NEEDS, RIVALS
from craps_course.units.casino.lab.seat import Strategy
from craps_course.units.casino.play.edges import Edges
from craps_course.units.casino.play.engine import Engine
from craps_course.units.casino.play.spots import SPOTS
from craps_course.units.casino.play.tables import FULL
from craps_course.workbook import Work

MAX_SESSIONS = 100_000
MAX_ROLLS = 10_000
MAX_ROLLS_IN_ALL = 10_000_000
MAX_BANKROLL = 1_000_000_000
MAX_STRATEGIES = 3


@experiment
def edge_table(*, vig_on_bet: bool = False) -> None:
    """List every bet by its exact house edge, as your engine pays it."""
    engine = Engine(_work(FULL.needs, also=[spot.maker for spot in SPOTS]))
    edges = Edges(engine, bool(vig_on_bet))
    findings.of_edges({spot: edges.of(spot) for spot in engine.spots}).show()
    for spot, run in edges.failures.items():
        if run.place:
            raise not_yet(_blocker(engine, run), f"{spot.title} has no edge in this table.")


@experiment
def race(
    *strategies: Callable[..., object],
    sessions: int = 2000,
    rolls: int = 60,
    bankroll: int = 200,
    seed: int = 1,
    rivals: bool = True,
) -> None:
    """Play your strategies, and five well-known ones, on the same dice.

    A strategy is a function that is given a seat before each roll.
    """
    terms = races.Terms(sessions, rolls, bankroll, seed)
    _require(terms, len(strategies), rivals)
    if grading_mode():
        show(notice("The race is left out while a notebook is being marked.", tone="quiet"))
        return
    work = _work((*FULL.needs, *NEEDS))
    # The student's strategies run first, so that a mistake in one is shown without a wait.
    standings = dict(_own(work, strategy, terms) for strategy in strategies)
    engine = work.program.needed_by(*FULL.needs, *NEEDS)
    standings |= {name: _rival(engine, name, terms) for name in RIVALS if rivals}
    findings.of_race(standings, terms).show()


def _own(work: Work, function: object, terms: races.Terms) -> tuple[str, races.Standing]:
    if not isinstance(function, FunctionType) or not function.__name__.isidentifier():
        raise CourseError(
            "race takes a function that you made with def. Write its name alone, as in "
            "race(my_strategy), with no quotes and no parentheses after it."
        )
    program, name = with_function(work.program, function, "strategy")
    engine = Engine(replace(work, program=program))
    return name, _run(engine, name, partial(engine.make, name), terms)


@lru_cache(maxsize=4 * len(RIVALS))
def _rival(program: Program, name: str, terms: races.Terms) -> races.Standing:
    """Remembered, since a student races one idea after another against the same five."""
    engine = Engine(Work(program))
    return _run(engine, name, partial(RIVALS[name], engine.names), terms)


def _run(engine: Engine, name: str, strategy: Strategy, terms: races.Terms) -> races.Standing:
    try:
        with progress_bar(f"Sessions of {name}", terms.sessions, delay=0.2) as on_progress:
            return races.race(engine, strategy, terms, on_progress)
    except Halted as halted:
        blocker = _blocker(engine, halted.run)
        if engine.is_refusal(halted.__cause__):
            blocker = _refusal(blocker, halted, engine.work.program)
        raise not_yet(blocker, f"{name} did not finish.") from None


def _blocker(engine: Engine, run: Run) -> Blocker:
    advice, line = (
        "Nobody can answer input() in the lab.",
        engine.work.program.line(run.place),
    )
    asked = Blocker("It asked a question.", advice, place=run.place, code=line)
    return run_blocker(UNIT, engine.work, run) or asked


def _refusal(blocker: Blocker, halted: Halted, program: Program) -> Blocker:
    """Points at the line that made the bet, and not at the one that refused it."""
    frames = walk_tb((halted.__cause__ or halted).__traceback__)
    places = (Place(frame.f_code.co_filename, line) for frame, line in frames)
    place = next(filter(program.line, places), None)
    advice = "A strategy runs before every roll. Is this bet, of this size, allowed every time?"
    return Blocker("Your engine refused a bet.", advice, blocker.error, place, program.line(place))


def _work(needed: Collection[str], also: Collection[str] = ()) -> Work:
    """`also` names code that is used if it is written."""
    work = work_for_lab(UNIT, (*needed, *also))
    if blocker := unwritten(UNIT, work, dict.fromkeys(needed)):
        raise not_yet(blocker)
    return work


def _require(terms: races.Terms, strategies: int, rivals: bool) -> None:
    require_count("rolls", terms.rolls, MAX_ROLLS)
    most = min(MAX_SESSIONS, MAX_ROLLS_IN_ALL // terms.rolls)
    require_count("sessions", terms.sessions, most, least=10)
    require_count("bankroll", terms.bankroll, MAX_BANKROLL, least=10)
    require_count("seed", terms.seed, 2**64, least=0)
    if not (strategies or rivals) or strategies > MAX_STRATEGIES:
        raise CourseError(f"Give race from 1 to {MAX_STRATEGIES} strategies of your own.")
