"""The experiments of lesson 11. Each plays by the student's functions and no others."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from typing import Any

from craps_course.checking import NotYet, Problem, Subject
from craps_course.checking.problem import located
from craps_course.errors import CourseError
from craps_course.harness import LocalRunner, Program
from craps_course.harness.live import Halted, LiveProgram
from craps_course.play.blockers import Blocker, run_blocker
from craps_course.play.seeds import require_seed
from craps_course.ui.lab.function_source import with_function
from craps_course.ui.lab.problems import experiment
from craps_course.ui.lab.progress_bar import progress_bar
from craps_course.ui.lab.requirements import not_yet, require_count, written_work
from craps_course.units.blackjack import UNIT
from craps_course.units.blackjack.exercises.my_bot import always_chooses, strategy_of
from craps_course.units.blackjack.lab import findings
from craps_course.units.blackjack.play import trials
from craps_course.units.blackjack.play.odds import BUST, CHANCES, Strategy
from craps_course.workbook import Work

MOST_HANDS = 1_000_000
SEATS = 5
_CROUPIER = ("deck", "init_croupier", "croupier_first_turn", "croupier_play")
_ROUND = ("init_players", "init_stack", "complete_game")


@experiment
def croupier_totals(hands: int, *, seed: int | None = None) -> None:
    """Play this many of your croupier's hands, and set the totals beside the exact chances."""
    require_count("hands", hands, MOST_HANDS)
    require_seed(seed)
    work = written_work(UNIT, _CROUPIER)
    with _playing(work, work.program, "Hands played", hands) as (live, tick):
        scores = trials.croupier_hands(live.names, Random(seed))
        counts = live.call(lambda: trials.count(scores, hands, tick))
    findings.of_totals(counts).show()


@experiment
def bust_chances(hands: int, *, seed: int | None = None) -> None:
    """Play this many hands from each up card, and chart how often your croupier busts."""
    require_count("hands", hands, MOST_HANDS // len(CHANCES))
    require_seed(seed)
    work, rng = written_work(UNIT, _CROUPIER), Random(seed)
    with _playing(work, work.program, "Hands played", hands * len(CHANCES)) as (live, tick):

        def busts(value: int) -> float:
            scores = trials.croupier_hands(live.names, rng, f"♠{findings.rank(value)}")
            return trials.count(scores, hands, tick)[BUST] / hands

        shares = live.call(lambda: {value: busts(value) for value in CHANCES})
    findings.of_busts(shares).show()


@experiment
def contest(
    rounds: int,
    playfulness: Sequence[int],
    *,
    bot: Callable[..., Any] | None = None,
    seed: int | None = None,
) -> None:
    """Seat a bot of each playfulness, and your own `bot` if you give one, at your table."""
    require_count("rounds", rounds, MOST_HANDS // SEATS)
    require_seed(seed)
    seats = _seats(playfulness, bot is not None)
    work = written_work(UNIT, _ROUND if bot is None else (*_ROUND, "is_soft"))
    program, own = work.program, ""
    if bot is not None:
        program, own, _ = _with_bot(work, bot)
        seats[own] = None
    with _playing(work, program, "Rounds played", rounds) as (live, tick):

        def play() -> list[list[float]]:
            table, results = trials.Contest(live.names, seats, Random(seed)), []
            for _ in range(rounds):
                tick()
                results.append(table.play_round())
            return results

        by_seat = zip(*live.call(play), strict=True)
    findings.of_contest(dict(zip(seats, by_seat, strict=True)), own).show()


@experiment
def strategy_chart(bot: Callable[..., Any]) -> None:
    """Show what a bot does with every hand, and work out exactly what that is worth."""
    _, name, strategy = _with_bot(written_work(UNIT, ()), bot)
    findings.of_strategy(name, strategy).show()


def _with_bot(work: Work, bot: object) -> tuple[Program, str, Strategy]:
    program, name = with_function(work.program, bot, "bot")
    if name in work.stubs:
        raise NotYet(Problem(f"{name} is not written yet.", (), "Write it, and run its cell."))
    try:
        return program, name, strategy_of(Subject(name, program, LocalRunner(program)))
    except NotYet as failure:
        problem = replace(failure.problems[0], rule=str(always_chooses.__doc__))
        raise NotYet(located(problem, program, name)) from None


@contextmanager
def _playing(
    work: Work, program: Program, label: str, total: int
) -> Iterator[tuple[LiveProgram, Callable[[], None]]]:
    """The loaded program, and a function to call before each of the `total` hands."""
    live, done = LiveProgram(program), 0

    def tick() -> None:
        nonlocal done
        done += 1
        live.renew()
        on_progress(done)

    try:
        with progress_bar(label, total) as on_progress:
            yield live, tick
    except Halted as halt:
        if isinstance(halt.__cause__, CourseError):
            raise NotYet(Problem(str(halt.__cause__))) from None
        title, place = "Your program called input, where it should call ask.", halt.run.place
        asked = Blocker(title, place=place, code=program.line(place))
        work = replace(work, program=program)
        raise not_yet(run_blocker(UNIT, work, halt.run) or asked) from None


def _seats(playfulness: object, own_bot: bool) -> dict[str, int | None]:
    levels = list(playfulness) if isinstance(playfulness, list | tuple) else [None]
    if not all(type(level) is int and 0 <= level <= 100 for level in levels):
        raise CourseError("playfulness is a list of whole numbers from 0 to 100, such as [25, 75].")
    if len(set(levels)) < len(levels):
        raise CourseError("Give each bot a different playfulness, so that you can tell them apart.")
    if not 1 <= len(levels) + own_bot <= SEATS:
        raise CourseError(f"The table seats 1 to {SEATS} bots, not {len(levels) + own_bot}.")
    return {f"Bot {level}": level for level in levels}
