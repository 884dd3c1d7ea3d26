"""Looks again at the one failing sitting that a student will see, to name its cause."""

from dataclasses import replace

from craps_course.checking.numbers import numbers_in
from craps_course.checking.wording import shows_placeholder
from craps_course.harness import Asked, Drew, Event, Printed
from craps_course.units.craps.judge.faults import Fault
from craps_course.units.craps.judge.player import Played, play
from craps_course.units.craps.judge.reader import QuestionReader
from craps_course.units.craps.judge.sittings import Game

_NOT_HEARD = {
    "continue_not_asked": "continue",
    "ends_without_asking": "continue",
    "no_does_not_stop": "continue",
    "yes_does_not_continue": "continue",
    "top_up_not_offered": "top_up",
    "amount_not_wanted": "top_up",
    "amount_not_asked": "top_up",
}
"""The faults that follow from treating yes and no alike, and at which question."""


def explained(reader: QuestionReader, played: Played, fault: Fault) -> Fault:
    """The fault, with a more exact account of it if the sitting supports one."""
    for explain in (_yes_like_no, _missing_f, _wager_mishandled, _shown_too_late):
        if better := explain(reader, played, fault):
            return better
    return fault


def _split(played: Played, fault: Fault) -> tuple[tuple[Event, ...], tuple[Event, ...]]:
    """The events up to the last move before the fault, and those after it."""
    events = played.run.events
    ends = [0, *(at + 1 for at, event in enumerate(events) if isinstance(event, Asked | Drew))]
    return events[: ends[fault.moves]], events[ends[fault.moves] :]


def _printed(events: tuple[Event, ...]) -> str:
    return "".join(event.text for event in events if isinstance(event, Printed))


def _yes_like_no(reader: QuestionReader, played: Played, fault: Fault) -> Fault | None:
    role = _NOT_HEARD.get(fault.mistake)
    for asked in reversed(_split(played, fault)[0]) if role else ():
        if isinstance(asked, Drew):
            break
        if isinstance(asked, Asked) and (question := reader.known[asked.site]).spoils == role:
            fault = replace(fault, place=asked.place, expected="let the answer decide.")
            if question.any_word:
                return replace(fault, mistake="word_as_condition")
            return replace(
                fault,
                own_happened="It asked, but it does the same for yes as for no.",
                own_advice="Is the answer kept, and compared by == with the very word that the "
                'player types, in small letters? Each side of "or" must be a whole comparison, and '
                "lower needs its parentheses.",
            )
    return None


def _missing_f(reader: QuestionReader, played: Played, fault: Fault) -> Fault | None:
    before, after = _split(played, fault)
    if fault.mistake != "rules_not_shown" and fault.balance_before is None:
        return None
    for event in before if fault.mistake == "rules_not_shown" else _until_dice(after)[::-1]:
        # A line that printed a wrong number is the better clue.
        if not isinstance(event, Printed) or fault.place not in (None, event.place):
            continue
        if shows_placeholder(event.text):
            return replace(fault, mistake="missing_f", place=event.place, balance_before=None)
    return None


def _until_dice(events: tuple[Event, ...]) -> tuple[Event, ...]:
    return events[: next((at for at, e in enumerate(events) if isinstance(e, Drew)), None)]


def _wager_mishandled(reader: QuestionReader, played: Played, fault: Fault) -> Fault | None:
    after = _split(played, fault)[1]
    if fault.mistake == "new_wager_thrown_away" and fault.balance_before is None:
        # Had the refused wager been kept, no answer could have started the game.
        rolls = any(isinstance(event, Drew) for event in after)
        return replace(fault, mistake="good_wager_refused") if rolls else None
    if fault.mistake in ("wager_not_checked", "wager_checked_once"):
        start, wagers = played.sitting.balance, played.sitting.games[0].wagers
        shown = set(numbers_in(_printed(after)))
        taken = {start + side * wager for wager in wagers[:-1] for side in (1, -1)}
        affordable = {number for number in shown if start < number <= 2 * start} - {*wagers}
        if affordable and not shown & taken:
            return replace(fault, mistake="wager_changed")
    return None


def _shown_too_late(reader: QuestionReader, played: Played, fault: Fault) -> Fault | None:
    sitting = played.sitting
    if fault.mistake != "balance_not_shown" or played.referee.state.phase != "done":
        return None
    longer = play(reader, sitting._replace(games=(*sitting.games, Game((1,), (7,)))))
    if longer.referee.state.games <= len(sitting.games) or any(
        other.moves <= fault.moves for other in longer.findings.faults
    ):
        return None
    whole = len(played.findings.story)
    return replace(fault, mistake="balance_shown_too_late", story_lines=whole)
