"""Turns what the referee saw in many sittings into marks for each rule."""

import ast
from collections.abc import Iterable
from dataclasses import replace
from typing import get_args

from craps_course.checking import CannotTell, Fact, NotYet, Problem, Rank, Subject
from craps_course.checking.chance import uses_other_chance
from craps_course.checking.constructs import nodes
from craps_course.units.craps.judge.faults import KINDS, Rule
from craps_course.units.craps.judge.player import Played, play
from craps_course.units.craps.judge.reader import Reader
from craps_course.units.craps.judge.sittings import START, VISIBLE, Sitting
from craps_course.units.craps.judge.smallest_case import Case, smallest_problem

RULES: tuple[Rule, ...] = get_args(Rule)
COSTLY = ("out_of_time", "out_of_memory", "lost")
MAX_RUNAWAYS = 3
"""Endless runs to sit through before skipping the sittings that begin in the same way."""

_SHOWS: dict[Rule, str] = {
    "first_roll": "a first roll that decides a game",
    "point": "a point being made and a point being lost",
    "money": "a win and a loss being paid",
    "wager": "one wager being refused and another taken",
    "replay": "a second game, and a stop",
    "top_up": "money being added",
    "broke": "a player going broke",
}
_ANNOUNCED = {"natural": "a natural", "craps": "craps", "point_made": "making the point"}


def judge(main: Subject, *more: Sitting) -> str | None:
    """Play the visible sittings and any more. Raises with a problem for each broken rule."""
    reader = Reader(main.runner, main.program)
    reader.load_any_die()
    played = _play_all(reader, (*VISIBLE, *more))
    _require_understanding(main, played)
    _note_silence(played)
    cases = _unexcused(
        _rediagnosed(main, [Case(p, f) for p in played for f in p.referee.findings.faults])
    )
    seen = frozenset().union(*(each.referee.findings.evidence for each in played))
    problems = [
        smallest_problem(reader, own)
        for rule in RULES
        if (own := [case for case in cases if case.fault.rule == rule])
    ]
    problems.sort(key=lambda problem: len(problem.example.typed) if problem.example else 0)
    faulty = {problem.part for problem in problems}
    problems += [_untried(rule) for rule in RULES if rule not in faulty and not _shown(rule, seen)]
    if problems:
        raise NotYet(*problems)
    return _advice(played)


def _play_all(reader: Reader, sittings: Iterable[Sitting]) -> list[Played]:
    played: list[Played] = []
    runaways: list[tuple[str, ...]] = []
    for sitting in sittings:
        played.append(play(reader, sitting))
        last = played[-1]
        if last.run.outcome in COSTLY or last.puzzling:
            break
        if last.run.outcome in ("endless", "flooded"):
            runaways.append(last.referee.findings.story)
            if len(runaways) >= MAX_RUNAWAYS and not any(
                each.referee.state.games for each in played
            ):
                break
    return played


def _require_understanding(main: Subject, played: list[Played]) -> None:
    """A program that we cannot follow goes to a person. We never guess."""
    if asked := next((each.puzzling for each in played if each.puzzling), None):
        raise CannotTell(
            Problem(
                "We could not work out what one of your questions is for.",
                (Fact("It asked", repr(asked.prompt[-200:]), quoted=True),),
                "Your game may well be right. We can follow questions that want an amount, a yes "
                "or no, or just Enter. Keep to those, or ask your instructor to play it.",
                place=asked.place,
            )
        )
    drawn = [draw for each in played for draw in each.run.draws]
    crashed = all(each.run.crash for each in played)
    if not drawn and not crashed and uses_other_chance(main) and _names_chance(main):
        raise CannotTell(
            Problem(
                "We cannot load the dice that main uses.",
                advice="Your game may well be right. Roll with randint, or ask your instructor.",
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


def _note_silence(played: list[Played]) -> None:
    """A broke player must hear of it: at the end, or in words that no solvent player gets."""
    silent = [
        each
        for each in played
        if "goes_broke" in each.referee.findings.evidence and not each.referee.spoke
    ]
    if not silent:
        return
    solvent = [each for each in played if each.sitting.balance >= START]
    usual = {line for each in solvent for line in _wordings(each)}
    for each in silent:
        if _wordings(each) <= usual:
            each.referee.findings.fault("silent_when_broke", "say that the money is gone.")


def _wordings(played: Played) -> set[str]:
    texts = [*played.run.printed.splitlines(), *(asked.prompt for asked in played.run.asked)]
    return {"".join(filter(str.isalpha, text)) for text in texts}


def _rediagnosed(main: Subject, cases: list[Case]) -> list[Case]:
    """Some causes show only across sittings."""
    first_games = [case for case in cases if len(case.played.sitting.games) == 1]
    mistakes = {case.fault.mistake for case in first_games}
    renames: dict[str, str] = {}
    if {"first_roll_backwards", "point_backwards"} <= mistakes:
        renames |= dict.fromkeys(("first_roll_backwards", "point_backwards"), "balance_arithmetic")
    if len(_endings(first_games, "balance_never_moves")) in (1, 2, 3):
        renames["balance_never_moves"] = "result_text_differs"
    if len(_endings(first_games, "rolls_after_point_decides")) == 2:
        renames["rolls_after_point_decides"] = "point_loop_never_ends"
    if any("main" in piece.needs for piece in main.own_code.pieces):
        renames["balance_asked_every_game"] = "replay_by_recursion"
    return [
        case._replace(
            fault=replace(case.fault, mistake=new, rule=KINDS[new].rule, unless=frozenset())
        )
        if (new := renames.get(case.fault.mistake))
        else case
        for case in cases
    ]


def _endings(cases: list[Case], mistake: str) -> set[str | None]:
    """The ways of ending a game after which this mistake shows."""
    games = (case.played.sitting.games[0].totals for case in cases if case.fault.mistake == mistake)
    return {f"{len(totals) > 1} {totals[-1] in (7, 11)}" for totals in games}


def _unexcused(cases: list[Case]) -> list[Case]:
    """Leave out faults that another rule's fault would explain. Those with least doubt go first."""
    kept: list[Case] = []
    broken: set[Rule] = set()
    stale: set[Rule] = set()
    for case in sorted(cases, key=lambda case: (len(case.fault.unless), not _is_stale(case))):
        causes = broken if _is_stale(case) else broken | stale
        if not case.fault.unless & (causes - {case.fault.rule}):
            kept.append(case)
            broken.add(case.fault.rule)
            if _is_stale(case):
                stale = {"first_roll", "point"}
    return kept


def _is_stale(case: Case) -> bool:
    """Whether later games go wrong, which spoils balances as a wrong rule for the dice would."""
    return case.fault.mistake == "flag_not_reset"


def _shown(rule: Rule, seen: frozenset[str]) -> bool:
    """Whether the program was seen to keep this rule. Doing nothing breaks none, after all."""

    def ends(*endings: str) -> bool:
        return all({ending, f"{ending} before a crash"} & seen for ending in endings)

    pays = {"pays natural", "pays point_made"} & seen and {"pays craps", "pays seven_out"} & seen
    tells_apart = "rolls_on" in seen or {"pays natural", "pays craps"} <= seen
    return {
        "first_roll": ends("natural", "craps") and tells_apart,
        "point": ends("point_made", "seven_out"),
        "money": bool(pays),
        "wager": {"accepts", "refuses"} <= seen,
        "replay": {"plays_again", "stops"} <= seen or {"plays_again", "goes_broke"} <= seen,
        "top_up": "adds" in seen,
        "broke": "goes_broke" in seen or {"ends_with_nothing", "plays_again"} <= seen,
    }[rule]


def _untried(rule: Rule) -> Problem:
    return Problem(
        f"We never got as far as {_SHOWS[rule]}.",
        advice="Something earlier in the sitting is in the way. Mend that, and this may follow.",
        rank=Rank.KNOCK_ON,
        part=rule,
    )


def _advice(played: list[Played]) -> str | None:
    """Wording is free, so a wrong announcement costs nothing. The player would still mind."""
    for each in played:
        if ending := each.referee.findings.misannounced:
            after = _ANNOUNCED.get(ending, "a 7 that ends a point")
            return f"It costs no marks, but after {after} your game announces the wrong winner."
    if any(each.run.value is not None for each in played):
        return "It costs no marks, but main has no need to return anything."
    return None
