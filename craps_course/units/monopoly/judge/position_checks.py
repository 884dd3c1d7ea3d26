"""Compares the position that a function left with the one that the rules give."""

import re
from dataclasses import dataclass, replace
from typing import Any, NoReturn

from craps_course.checking import Fact, Figure, Rank, Subject, Trial
from craps_course.checking.explain import explain_value
from craps_course.checking.problem import Explanation
from craps_course.checking.trial import excerpt
from craps_course.checking.wording import LACKS_F, lacking_f, mentions
from craps_course.harness.values import describe, same
from craps_course.units.monopoly.campus import BUILDINGS
from craps_course.units.monopoly.judge import position_text
from craps_course.units.monopoly.judge.jobs import OTHER_LUCK, expect_jobs, fail, perform, report_of
from craps_course.units.monopoly.judge.position_svg import sketch
from craps_course.units.monopoly.judge.positions import DECK, Case, Key, Position

LONG_GAME = 100
"""A case with more dice than this is run without recording what it prints."""
_WHOLE_OBJECT = (
    "object_printed",
    "The words between < and > are how Python shows a whole object. "
    "Which of its attributes should the players see?",
)


@dataclass(frozen=True)
class Played:
    """What came of one case."""

    changes: Position
    returned: Any
    rolled: int
    asked: int
    other_luck: bool

    def gives(self, position: Position) -> bool:
        """Whether these are among its changes."""
        return all(
            key in self.changes and same(self.changes[key], v) for key, v in position.items()
        )


@dataclass(frozen=True)
class Screen:
    """What one case printed and asked."""

    subject: Subject
    case: Case
    trial: Trial
    played: Played

    def shows(self, *choices: str | int) -> bool:
        """Whether any of these is on it."""
        return any(mentions(self.trial.printed, choice) for choice in choices)

    def fail(self, expected: str, why: Explanation) -> NoReturn:
        """Blames an f-string without its f, or a whole object, if the screen shows one."""
        text = self.trial.printed
        place = lacking_f(self.subject.own_code, text)
        if re.search(r"<\S+ object at 0x", text):
            why = _WHOLE_OBJECT
        text = re.sub(r"(?<= object at )0x\w+", "0x...", text)
        shown = Fact("The screen showed", excerpt(text) or "nothing", quoted=True)
        facts = [*_facts(self.subject, self.case), shown, Fact("We expected", expected)]
        # The rules come first: this is reported once they work.
        self.trial.fail_with(facts, LACKS_F if place else why, Rank.CONSTRUCT, place)


def screen(subject: Subject, case: Case) -> Screen | None:
    """None if the case went astray before it could show anything, which other checks report."""
    trial = perform(subject, "show", [case.script])
    played = Played(*trial.value[0]) if trial.run.outcome == "returned" else None
    if played and (played.rolled, played.asked) == (len(case.dice), len(case.answers)):
        return Screen(subject, case, trial, played)
    return None


def expect_choices(subject: Subject, case: Case, *tiles: int) -> None:
    """The player must be shown these tiles to choose from."""
    seen = screen(subject, case)
    if seen and not all(seen.shows(at, BUILDINGS[at][1]) for at in tiles):
        advice = "The player cannot tell what to type. Which function lists their tiles?"
        seen.fail(f"to see tiles {' and '.join(map(str, tiles))}", ("choices_not_shown", advice))


def play(subject: Subject, case: Case) -> Played:
    """Run one case without judging it, as a test for a mistake does."""
    trial = perform(subject, "play", [case.script], long=len(case.dice) > LONG_GAME)
    if trial.run.outcome == "returned":
        return Played(*trial.value[0])
    before = Figure("Before", sketch(case.start, case.players))
    return Played(*report_of(trial, _facts(subject, case), [before]))


def expect(subject: Subject, *cases: Case) -> None:
    """Fail on the first case that goes wrong, showing it alone."""

    def expect_alone(case: Case) -> None:
        played = play(subject, case)
        if not _is_right(case, played):
            _fail(subject, case, played)

    expect_jobs(subject, "play", cases, [case.script for case in cases], _fits, expect_alone)


def expect_offer(subject: Subject, case: Case) -> None:
    """The question must be asked. Another check judges what a yes costs."""
    if not play(subject, case).asked:
        expect(subject, case)


def expect_answers(subject: Subject, case: Case, *scripts: tuple[str, ...]) -> None:
    """Each script must do what the case's plain "y" does, or nothing if it ends in a no."""
    plain = play(subject, case).changes or case.after
    cases = [
        replace(case, answers=answers, after=plain if answers[-1][0] in "yY" else {})
        for answers in scripts
    ]

    def expect_alone(variant: Case) -> None:
        # The rules' own values make a clearer message than those that the student's "y" gave.
        expect(subject, replace(variant, after=case.after if variant.after else {}))

    expect_jobs(subject, "play", cases, [c.script for c in cases], _fits, expect_alone)


def expect_card(subject: Subject, *cases: Case) -> None:
    """As `expect`, but ignoring what is left in the deck."""
    expect(subject, *(replace(case, free=(DECK,)) for case in cases))


def crashes(subject: Subject, case: Case, kind: str) -> bool:
    return perform(subject, "play", [case.script]).crashed(kind)


def _fits(case: Case, report: Any) -> bool:
    return _is_right(case, Played(*report))


def _is_right(case: Case, played: Played) -> bool:
    counts = (played.rolled, played.asked) == (len(case.dice), len(case.answers))
    return counts and _returned_well(case, played) and not _wrong_keys(case, played)


def _returned_well(case: Case, played: Played) -> bool:
    return case.returns is None or same(played.returned, case.returns)


def _wrong_keys(case: Case, played: Played) -> list[Key]:
    start = case.start
    return [
        key
        for key in case.after | played.changes
        if (key in start or key == DECK) and key not in case.free
        if not same(played.changes.get(key, start.get(key)), case.after.get(key, start.get(key)))
    ]


def _facts(subject: Subject, case: Case) -> list[Fact]:
    facts = [
        Fact("Before", position_text.position(case.before, case.players)),
        Fact("We called", position_text.call(subject.name, case.args)),
        Fact("Dice", position_text.rolls(case.dice)),
        Fact("Answers", ", then ".join(map(repr, case.answers))),
    ]
    return [fact for fact in facts if fact.text]


def _fail(subject: Subject, case: Case, played: Played) -> None:
    trial, keys = subject.trials[-1], _wrong_keys(case, played)
    wanted, got = case.start | case.after, case.start | played.changes
    lines = [(position_text.value(key, wanted), position_text.value(key, got)) for key in keys]
    lines += position_text.counts("die", "dice", "rolled", len(case.dice), played.rolled)
    lines += position_text.counts("question", "questions", "asked", len(case.answers), played.asked)
    why = _explain(case, played, keys)
    cut_short = played.rolled > len(case.dice) or played.asked > len(case.answers)
    if not cut_short and not _returned_well(case, played):
        lines.append((f"it returns {case.returns!r}", f"it returned {describe(played.returned)}"))
        why = explain_value(replace(trial.run, value=played.returned), case.returns)
    figures = [Figure("Before", sketch(case.start, case.players))]
    if any(kind != "deck" for kind, _, _ in keys):
        figures += [
            Figure("We expected", sketch(wanted, case.players, keys), quoted=True),
            Figure("What happened", sketch(got, case.players, keys), quoted=True),
        ]
    expected, happened = ("\n".join(column) for column in zip(*lines, strict=True))
    fail(trial, _facts(subject, case), expected, happened, why, figures)


def _explain(case: Case, played: Played, keys: list[Key]) -> Explanation:
    got = {name: played.changes.get((kind, index, name)) for kind, index, name in keys}
    if played.other_luck and not played.rolled and case.dice:
        return OTHER_LUCK
    if not isinstance(got.get("owner"), int | None):
        return (
            "owner_not_an_index",
            "An owner is a player's id, such as 0: not a name or a Player.",
        )
    if isinstance(sanity := got.get("sanity"), int) and sanity < 0:
        return "negative_sanity", (
            "Sanity never goes below 0. Nobody buys what they cannot afford, and every debt goes "
            "through pay_rent, which takes only what the debtor has."
        )
    if played.asked > len(case.answers) > 0:
        return None, (
            "We stopped it at that question. Did it refuse a good answer, "
            "or ask again when there was nothing left to decide?"
        )
    if played.asked > len(case.answers):
        return None, "We stopped it at that question. Does the player have a choice to make here?"
    if played.rolled > len(case.dice):
        return None, "We stopped it at that roll. What should have ended the rolling?"
    return None, ""
