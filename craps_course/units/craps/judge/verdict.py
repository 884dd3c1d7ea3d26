"""Turns what the referee saw in many sittings into marks for each rule."""

import ast
from collections.abc import Iterable
from typing import get_args

from craps_course.checking import CannotTell, Fact, NotYet, Problem, Subject
from craps_course.checking.chance import uses_other_chance
from craps_course.checking.constructs import nodes
from craps_course.checking.wording import MISSING_F, shows_placeholder
from craps_course.units.craps.judge.causes import faulty_cases
from craps_course.units.craps.judge.evidence import has_evidence, untried
from craps_course.units.craps.judge.faults import Rule
from craps_course.units.craps.judge.player import Played, find_the_dice, play
from craps_course.units.craps.judge.reader import QuestionReader
from craps_course.units.craps.judge.sittings import ORDINARY, VISIBLE, Sitting
from craps_course.units.craps.judge.smallest_case import smallest_problem

RULES: tuple[Rule, ...] = get_args(Rule)
COSTLY = ("out_of_time", "out_of_memory", "lost")
WHOLE_THROWS = (11, 12)
"""How many results `randint(2, 12)` and `randint(1, 12)` have. Both are meant as dice."""
MAX_RUNAWAYS = 3
"""After this many endless runs with no game finished, the other sittings are skipped."""

_ANNOUNCED = {"natural": "a natural", "craps": "craps", "point_made": "making the point"}


def judge(main: Subject, *more: Sitting) -> str | None:
    """Play the visible sittings and any more. Raises with a problem for each broken rule."""
    reader = QuestionReader(main.runner, main.program)
    reader.replace_indirect_die()
    find_the_dice(reader)
    plays = _play_all(reader, (*VISIBLE, *more))
    _require_understanding(main, plays)
    cases = faulty_cases(main, plays)
    if any(case.fault.kind.derails for case in cases):
        _require_only_dice(plays)
    evidence = frozenset().union(*(played.findings.evidence for played in plays))
    problems = [
        smallest_problem(reader, own)
        for rule in RULES
        if (own := [case for case in cases if case.fault.rule == rule])
    ]
    problems.sort(key=lambda problem: len(problem.example.typed) if problem.example else 0)
    faulty = {problem.part for problem in problems}
    problems += [
        untried(rule) for rule in RULES if rule not in faulty and not has_evidence(rule, evidence)
    ]
    if problems:
        raise NotYet(*problems)
    return _advice(plays)


def _play_all(reader: QuestionReader, sittings: Iterable[Sitting]) -> list[Played]:
    plays: list[Played] = []
    runaways = 0
    for sitting in sittings:
        plays.append(play(reader, sitting))
        last = plays[-1]
        if last.run.outcome in COSTLY or last.unreadable:
            break
        if last.run.outcome in ("endless", "flooded"):
            runaways += 1
            if runaways >= MAX_RUNAWAYS and not any(played.referee.state.games for played in plays):
                break
    return plays


def _require_understanding(main: Subject, plays: list[Played]) -> None:
    """Raise `CannotTell` if we cannot follow the program, so that a person marks it."""
    if asked := next((played.unreadable for played in plays if played.unreadable), None):
        raise CannotTell(
            Problem(
                "We could not work out what one of your questions is for.",
                (Fact("It asked", repr(asked.prompt[-200:]), quoted=True),),
                "Your game may well be right. We can follow questions that want an amount, a yes "
                "or no, or just Enter. Keep to those, or ask your instructor to play it.",
                place=asked.place,
            )
        )
    drawn = any(played.run.draws for played in plays)
    crashed = all(played.run.crash for played in plays)
    if not drawn and not crashed and uses_other_chance(main) and _names_chance(main):
        raise CannotTell(
            Problem(
                "We cannot load the dice that main uses.",
                advice="Your game may well be right. Roll with randint, or ask your instructor.",
            )
        )


def _require_only_dice(plays: list[Played]) -> None:
    """A draw such as `cheers[randint(0, 9)]` uses up a loaded die, so the fault may be ours."""
    draws = [draw for played in plays for draw in played.run.draws]
    die = next((draw for draw in draws if draw.options == 6 and draw.value == draw.face), None)
    other = next((d for d in draws if die and d.call != die.call and d.value != d.face), None)
    if other and other.options not in WHOLE_THROWS:
        raise CannotTell(
            Problem(
                "We cannot tell one of your random numbers from a die.",
                (Fact("It drew", other.call, quoted=True),),
                "Your game may well be right. To pick a message, use choice from the random "
                "module, or ask your instructor to play it.",
                place=other.place,
            )
        )


def _names_chance(main: Subject) -> bool:
    """Whether it draws on something, and does not merely `time.sleep` or clear the screen."""
    names = {
        node.attr if isinstance(node, ast.Attribute) else node.id
        for node in nodes(main.own_code)
        if isinstance(node, ast.Attribute | ast.Name)
    }
    return any(word in name for name in names for word in ("rand", "rng", "uuid", "_ns", "now"))


def _advice(plays: list[Played]) -> str | None:
    """A note on something that a player would mind, but that costs no marks."""
    for played in plays:
        if ending := played.findings.misannounced:
            after = _ANNOUNCED.get(ending, "a 7 that ends a point")
            return f"It costs no marks, but after {after} your game announces the wrong winner."
    if any(shows_placeholder(played.run.printed) for played in plays[: len(ORDINARY)]):
        return f"It costs no marks, but your game prints a name in braces. {MISSING_F}"
    if any(played.run.value is not None for played in plays):
        return "It costs no marks, but main has no need to return anything."
    return None
