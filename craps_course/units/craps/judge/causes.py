"""Compares the faults of many sittings, to name their causes and to charge each slip once."""

from dataclasses import replace

from craps_course.checking import Subject
from craps_course.units.craps.judge.faults import KINDS, Rule
from craps_course.units.craps.judge.player import Played
from craps_course.units.craps.judge.sittings import START
from craps_course.units.craps.judge.smallest_case import Case

_BACKWARDS = ("first_roll_backwards", "point_backwards")


def faulty_cases(main: Subject, plays: list[Played]) -> list[Case]:
    """Every fault that should cost marks, with the sitting that shows it."""
    _note_silence(plays)
    cases = [Case(played, fault) for played in plays for fault in played.findings.faults]
    if not any("carries" in played.findings.evidence for played in plays):
        cases = [_without_excuse_for_reset(case) for case in cases]
    return _unexcused(_rediagnosed(main, cases))


def _without_excuse_for_reset(case: Case) -> Case:
    """No other slip explains a balance that starts afresh, if none was ever carried over."""
    if case.fault.mistake != "balance_resets":
        return case
    return case._replace(fault=replace(case.fault, excused_by=frozenset()))


def _note_silence(plays: list[Played]) -> None:
    """Fault a program that ends in silence, having told a broke player nothing special."""
    silent = [
        played
        for played in plays
        if "goes_broke" in played.findings.evidence and not played.referee.spoke
    ]
    if not silent:
        return
    solvent = [played for played in plays if played.sitting.balance >= START]
    usual = {line for played in solvent for line in _wordings(played)}
    for played in silent:
        if _wordings(played) <= usual:
            played.findings.fault("silent_when_broke", "say that the money is gone.")


def _wordings(played: Played) -> set[str]:
    texts = [*played.run.printed.splitlines(), *(asked.prompt for asked in played.run.asked)]
    return {"".join(filter(str.isalpha, text)) for text in texts}


def _rediagnosed(main: Subject, cases: list[Case]) -> list[Case]:
    """Rename the faults whose cause shows only when several sittings are compared."""
    first_games = [case for case in cases if len(case.played.sitting.games) == 1]
    mistakes = {case.fault.mistake for case in first_games}
    renames: dict[str, str] = {}
    if mistakes.issuperset(_BACKWARDS):
        cause = "every_game_alike" if _one_sided(first_games) else "balance_arithmetic"
        renames |= dict.fromkeys(_BACKWARDS, cause)
    if len(_endings(first_games, "balance_never_moves")) in (1, 2, 3):
        renames["balance_never_moves"] = "result_text_differs"
    if len(_endings(first_games, "rolls_after_point_decides")) == 2:
        renames["rolls_after_point_decides"] = "point_loop_never_ends"
    if any("main" in piece.needs for piece in main.own_code.pieces):
        renames["balance_asked_every_game"] = "replay_by_recursion"
    return [
        case._replace(
            fault=replace(case.fault, mistake=new, rule=KINDS[new].rule, excused_by=frozenset())
        )
        if (new := renames.get(case.fault.mistake))
        else case
        for case in cases
    ]


def _one_sided(cases: list[Case]) -> bool:
    """Whether it is only wins, or only losses, that are paid backwards."""
    games = (case.played.sitting.games[0] for case in cases if case.fault.mistake in _BACKWARDS)
    return len({game.is_won for game in games}) == 1


def _endings(cases: list[Case], mistake: str) -> set[tuple[bool, bool]]:
    """The ways of ending a game after which this mistake shows."""
    games = (case.played.sitting.games[0].totals for case in cases if case.fault.mistake == mistake)
    return {(len(totals) > 1, totals[-1] in (7, 11)) for totals in games}


def _unexcused(cases: list[Case]) -> list[Case]:
    """Leave out faults that another rule's fault would explain, trying the surest first."""
    kept: list[Case] = []
    broken: set[Rule] = set()
    spoilt: set[Rule] = set()
    for case in sorted(
        cases, key=lambda case: (len(case.fault.excused_by), not _is_leftover_state(case))
    ):
        causes = broken if _is_leftover_state(case) else broken | spoilt
        if not case.fault.excused_by & (causes - {case.fault.rule}):
            kept.append(case)
            broken.add(case.fault.rule)
            if _is_leftover_state(case):
                spoilt = {"first_roll", "point"}
    return kept


def _is_leftover_state(case: Case) -> bool:
    """Whether only later games are misjudged. That spoils balances as a wrong dice rule would."""
    return case.fault.mistake == "flag_not_reset"
