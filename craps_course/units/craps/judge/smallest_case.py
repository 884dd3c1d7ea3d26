"""Finds the shortest sitting that shows a fault, and makes it into a `Problem`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from craps_course.checking import Fact, Problem, Rank
from craps_course.checking.explain import explain_ending
from craps_course.checking.trial import ending_facts, excerpt
from craps_course.harness import Asked, Drew, Place, Printed, Request, Run, Stepped
from craps_course.units.craps.judge.explanations import explained
from craps_course.units.craps.judge.faults import Fault
from craps_course.units.craps.judge.player import Played, as_script, play
from craps_course.units.craps.judge.practice_helpers import blaming_helper
from craps_course.units.craps.judge.reader import QuestionReader
from craps_course.units.craps.judge.sittings import Game, Sitting

MAX_TRIES = 12


class Case(NamedTuple):
    played: Played
    fault: Fault


def smallest_problem(reader: QuestionReader, cases: list[Case]) -> Problem:
    """The problem to show for one rule, from all the cases that break it."""
    played, fault = _shrink(reader, min(cases, key=lambda case: case.fault.story_lines))
    fault = explained(reader, played, fault)
    run, kind = played.run, fault.kind
    example = as_script(played.request, run, fault.moves)
    if len(example.dice) % 2:
        example = replace(example, dice=played.request.dice[: len(example.dice) + 1])
    facts = [
        Fact(
            "The sitting",
            "\n".join(played.findings.story[: fault.story_lines]) or "We ran main().",
        )
    ]
    if printed := excerpt(_printed_around(run, fault.moves)):
        facts.append(Fact("It printed", printed, quoted=True))
    problem = Problem(kind.sentence, (), fault.advice, fault.mistake, Rank.MISTAKE, part=fault.rule)
    if fault.mistake == "stopped":
        mistake, advice = explain_ending(run, reader.program)
        problem = replace(problem, advice=advice, mistake=mistake, rank=Rank.CRASH)
        facts += ending_facts(run)
    else:
        expected = fault.expected[0].upper() + fault.expected[1:]
        facts += [Fact("What happened", fault.happened), Fact("The rules say", expected)]
    place = _faulty_line(reader, fault, example)
    problem = replace(problem, facts=tuple(facts), place=place, example=example)
    return blaming_helper(reader, played, problem)


def _shrink(reader: QuestionReader, case: Case) -> Case:
    """Drop games, wagers, rolls and top-ups for as long as the same fault remains."""
    if case.played.run.outcome in ("out_of_time", "out_of_memory", "lost"):
        return case
    tries = 0
    candidates = _smaller(case.played.sitting)
    while tries < MAX_TRIES and (sitting := next(candidates, None)):
        tries += 1
        played = play(reader, sitting)
        for fault in played.findings.faults[:1]:
            same = (fault.mistake, fault.rule) == (case.fault.mistake, case.fault.rule)
            if same and fault.story_lines < case.fault.story_lines:
                case, candidates = Case(played, fault), _smaller(sitting)
    return case


def _smaller(sitting: Sitting) -> Iterator[Sitting]:
    games = sitting.games
    for at, game in enumerate(games):
        before, after = games[:at], games[at + 1 :]
        if after:
            yield sitting._replace(games=before + after)
        for shorter in _shorter(game):
            yield sitting._replace(games=(*before, shorter, *after))


def _shorter(game: Game) -> Iterator[Game]:
    if game.top_up:
        yield game._replace(top_up=0)
    if len(game.wagers) > 1:
        yield game._replace(wagers=game.wagers[1:])
    middle = game.totals[1:-1]
    for total in dict.fromkeys(middle) if len(middle) > 1 else ():
        yield game._replace(totals=(game.totals[0], total, game.totals[-1]))
    if middle:
        yield game._replace(totals=(game.totals[0], game.totals[-1]))


def _printed_around(run: Run, moves: int) -> str:
    """What it printed between that move and the next."""
    texts, made = [], 0
    for event in run.events:
        made += isinstance(event, Asked | Drew)
        if made == moves and isinstance(event, Printed):
            texts.append(event.text)
    return "".join(texts)


def _faulty_line(reader: QuestionReader, fault: Fault, example: Request) -> Place | None:
    """The student's line that breaks the rule, found by tracing if the events do not say."""
    if fault.mistake == "rules_not_shown":
        piece = reader.program.piece("main")
        return Place(piece.origin, piece.first_line) if piece else None
    if fault.balance_before is None and fault.place is not None:
        return fault.place
    if fault.mistake == "stopped":
        return None
    run = reader.runner.run(replace(example, trace=True))
    if fault.balance_before is None:
        steps = [event for event in run.events if isinstance(event, Stepped)]
        lines = [step.place for step in steps if step.depth == 1 and step.returning is None]
        return lines[-1] if lines else None
    if fault.rule == "top_up":
        questions = [asked for asked in run.asked if "add_to_bank_balance" in asked.callers]
        return questions[-1].place if questions else fault.place
    return _line_that_pays(run, str(fault.balance_before)) or fault.place or _last_line(run)


def _steps_after_dice(run: Run) -> list[Stepped]:
    last = max((at for at, event in enumerate(run.events) if isinstance(event, Drew)), default=0)
    return [event for event in run.events[last:] if isinstance(event, Stepped)]


def _line_that_pays(run: Run, balance: str) -> Place | None:
    """The first line after the last die to change a variable that held the old balance."""
    previous: dict[tuple[str, int], Stepped] = {}
    for step in _steps_after_dice(run):
        before = previous.get((step.function, step.depth))
        if before and any(
            value == balance != step.variables.get(name, balance)
            for name, value in before.variables.items()
        ):
            return before.place
        previous[step.function, step.depth] = step
    return None


def _last_line(run: Run) -> Place | None:
    return run.question.place if run.question else None
