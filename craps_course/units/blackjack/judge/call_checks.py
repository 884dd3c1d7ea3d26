"""Runs cases in one batch, judges what comes back, and shows the first that fails by itself."""

import marshal
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import zip_longest
from typing import Any, NoReturn

from craps_course.checking import Exercise, Fact, NotYet, Rank, Subject, Trial
from craps_course.checking.batches import expect_batch, postpone
from craps_course.checking.chance import RESEEDED
from craps_course.checking.explain import explain_ending, explain_keys, explain_value
from craps_course.checking.problem import Explanation
from craps_course.checking.purity import is_pure
from craps_course.checking.subject import source_of
from craps_course.checking.trial import ending_facts, excerpt
from craps_course.checking.wording import LACKS_F, lacking_f
from craps_course.harness import Place, Request, Run
from craps_course.harness.values import Opaque, describe, same
from craps_course.units.blackjack.card_shapes import Drawing
from craps_course.units.blackjack.judge import scenarios
from craps_course.units.blackjack.judge.call_cases import (
    FREE,
    Case,
    Difference,
    changed,
    differences,
)
from craps_course.units.blackjack.judge.crash_advice import DUEL_SLIPS, SLIPS, appends_drawn_list
from craps_course.units.blackjack.judge.scenarios import ASK, RNG, call_on_hands
from craps_course.units.blackjack.judge.seats import brief, cards

HANDS_AT_ONCE = 1500
"""Few enough for a usual `calc_score` to stay well inside the limit on steps."""
_RESULT = "result"
_SEVERAL = "Several examples, one after another."
_ADVICE = {
    "input_for_ask": "This line calls input, so the table cannot answer it. "
    "Which parameter holds the function to ask with?",
    "random_for_rng": "This uses the random module itself, so the game cannot be replayed. "
    "Which parameter should all of its chance come from?",
    "asks_too_much": "It asked a question that we had no answer for. Follow our answers through "
    "your code: did it refuse a good one, or ask something that the rules do not?",
    "asks_too_little": "It finished before it had asked for all of our answers. Follow them "
    "through your code: did it accept one that it should have asked again, or skip a question?",
    "error_returned": "return hands the error back as if it were an answer, and the program "
    "carries on. Which statement stops it?",
    "shared_list": "Two names lead to the same list or dictionary, so a change to one will show "
    "in both. Is a new one made each time, inside the function and inside any loop?",
    "remembers_last_call": "It gets this right by itself, but not straight after other calls. "
    "Does it keep or change something that lives outside the function?",
}


@dataclass
class Seen:
    """What one case did."""

    subject: Subject
    case: Case
    trial: Trial
    report: dict[str, Any]

    @property
    def value(self) -> Any:
        return self.report.get("value")

    @property
    def prompts(self) -> list[str]:
        return list(self.report.get("prompts", ()))

    def __getitem__(self, name: str) -> Any:
        """An argument, as the call left it."""
        return self.report["args"][list(self.case.given).index(name)]

    def returned(self, value: Any) -> bool:
        return self.report.get("ending") == "returned" and same(self.value, value)

    @property
    def screens(self) -> list[str]:
        """What was shown up to each answer, its question included, and then after the last."""
        screens, rest = [], self.trial.printed
        for answer in [*self.case.typed, *self.case.spare][: len(self.prompts)]:
            screen, _, rest = rest.partition(f"«{answer}»\n")
            screens.append(screen)
        return [*screens, rest]

    def fail(
        self, *facts: Fact, mistake: str | None = None, advice: str = "", place: Place | None = None
    ) -> NoReturn:
        run = self.trial.run
        if run.draws and "rng" in self.case.given and _follows_random_module(self):
            mistake, advice = "random_for_rng", ""
        rank = Rank.WRONG if run.outcome == "returned" else Rank.CRASH
        why = mistake, advice or _ADVICE.get(mistake or "", "")
        self.trial.fail_with([*_setting(self), *facts], why, rank, place or run.place)

    def not_shown(self, expected: str, text: str, mistake: str, advice: str) -> NoReturn:
        """Fail for what `text` lacks, blaming an f-string without its f if there is one in it."""
        place = lacking_f(self.subject.own_code, text)
        why = LACKS_F if place else (mistake, advice)
        self.fail(Fact("We expected", expected), mistake=why[0], advice=why[1], place=place)


def see(subject: Subject, case: Case) -> Seen:
    """Run one case, without judging it."""
    shown = _call(subject.name, case)
    trial = subject.trial(_call_each(subject, [case], echo=True), shown)
    report = _whole(trial.value[0], case) if trial.run.outcome == "returned" else {}
    return Seen(subject, case, trial, report)


def _whole(report: dict[str, Any], case: Case) -> dict[str, Any]:
    """The report, with all that it left out for being as usual."""
    args = list(case.given.values())
    if changes := report.get("args"):
        args = [changes.get(at, arg) for at, arg in enumerate(args)]
    return {"shuffles": [], "prompts": [], "ending": "returned", **report, "args": args}


def _call_each(
    subject: Subject, cases: Sequence[Case], *, echo: bool = False, traceless: bool = False
) -> Request:
    return Request(
        scenario=source_of(scenarios),
        args=(subject.name, [case.script() for case in cases], echo),
        seed=0,
        reaches=(subject.name,),
        traceless=traceless,
    )


def passes(subject: Subject, case: Case) -> bool:
    return _is_right(see(subject, case))


def tells_apart(seen: Seen, other: Case, shown: Callable[[Seen], str]) -> bool:
    """Whether another case shows something else, apart from what always changes, like a clock."""
    first, second = shown(seen), shown(see(seen.subject, other))
    if first == second:
        return False
    # A request that is the very same would only get the run that was kept.
    repeat = replace(seen.case, luck=seen.case.luck + 1e-9)
    texts = first, second, shown(see(seen.subject, repeat))
    words = zip_longest(*(re.split(r"[\s<>]", text) for text in texts))
    return any(word == again != changed for word, changed, again in words)


def shows_a_picture(screen: str) -> bool:
    return "<svg" in screen or repr(Drawing("")) in screen


def watch_for_appended_list(exercise: Exercise, *cases: Case) -> None:
    """Add the mistake of appending a drawn list, which would show as a crash in `value_card`."""

    @exercise.mistake
    def list_inside_the_hand(subject: Subject) -> bool:
        """draw_card returns a list, and append has put that whole list into the hand as one item.
        Which method adds the cards that are in it?"""
        return appends_drawn_list(subject) and not all(passes(subject, case) for case in cases)


def expect(subject: Subject, *cases: Case) -> None:
    # Each script is copied now, in case the check goes on to change what it gave.
    if not postpone(subject, [(case, case.script()) for case in cases], _all_right):
        _expect_now(subject, *cases)


def _expect_now(subject: Subject, *cases: Case) -> None:
    batch = subject.trial(_call_each(subject, cases), _SEVERAL)
    for case in expect_batch(
        batch,
        cases,
        lambda case, report: _is_right(Seen(subject, case, batch, _whole(report, case))),
        lambda case: judge(see(subject, case)),
    ):
        see(subject, case).fail(mistake="remembers_last_call")


def _all_right(subject: Subject, scripted: list[tuple[Case, Any]]) -> bool:
    # Two checks may share a case, and a call may change the arguments in its script.
    cases = list({id(case): case for case, _ in scripted}.values())
    batch = subject.trial(_call_each(subject, cases, traceless=True), _SEVERAL)
    reports = zip(cases, batch.value, strict=True) if batch.value else None
    return reports is not None and all(
        _is_right(Seen(subject, case, batch, _whole(report, case))) for case, report in reports
    )


def expect_on_hands(subject: Subject, hands: Sequence[str], wanted: Sequence[Any]) -> None:
    """For thousands of hands, each written as its cards with spaces between."""
    # Most of a sweep's time would go on asking value_card about the same 52 cards.
    pure = subject.keep("pure", lambda: is_pure(subject.program, "value_card", subject.name))
    for start in range(0, len(hands), HANDS_AT_ONCE):
        end = start + HANDS_AT_ONCE
        _expect_on_some(subject, list(hands[start:end]), list(wanted[start:end]), pure)


def _expect_on_some(
    subject: Subject, hands: list[str], wanted: list[Any], remember_cards: bool = False
) -> None:
    if len(hands) == 1:
        _expect_now(subject, Case({"hand": hands[0].split()}, wanted[0]))
        return
    name = subject.name
    sweep = subject.scenario(
        call_on_hands, name, _marshalled(*hands), remember_cards, seed=0, reaches=[name]
    )
    if not (sweep.returned(repr(wanted)) or sweep.returned(wanted)):
        # Halving finds the wrong hand, and gives a slow but right function room to finish.
        half = len(hands) // 2
        _expect_on_some(subject, hands[:half], wanted[:half])
        _expect_on_some(subject, hands[half:], wanted[half:])


@lru_cache(maxsize=128)
def _marshalled(*hands: str) -> bytes:
    """Each card is in it once, which spares every student's process making thousands of each."""
    seen: dict[str, str] = {}
    return marshal.dumps([[seen.setdefault(card, card) for card in hand.split()] for hand in hands])


def judge(seen: Seen) -> Seen:
    """Fail unless the case did all that it must."""
    _judge_ending(seen)
    case = seen.case
    if case.refused:
        return seen
    if seen.report.get("seeded"):
        seen.fail(Fact("It called", "rng.seed"), mistake=RESEEDED[0], advice=RESEEDED[1])
    _judge_value(seen)
    for name, before in case.given.items():
        wanted = changed(before, case.after[name]) if name in case.after else before
        for found in differences(seen[name], wanted, name, exact=False):
            mistake, advice = _key_slip(seen[name], wanted)
            seen.fail(*_told("Afterwards", found), mistake=mistake, advice=advice)
    if case.shuffles is not None and seen.report["shuffles"] != list(case.shuffles):
        seen.fail(
            Fact("It shuffled", _piles(seen.report["shuffles"]), quoted=True),
            Fact("We expected", _piles(case.shuffles)),
        )
    if seen.report.get("shared") or seen.report.get("kept"):
        seen.fail(mistake="shared_list")
    return seen


def _is_right(seen: Seen) -> bool:
    try:
        judge(seen)
    except NotYet:
        return False
    return True


def _judge_ending(seen: Seen) -> None:
    run, case = seen.trial.run, seen.case
    if run.outcome == "wants_input" and "ask" in case.given:
        seen.fail(*ending_facts(run), mistake="input_for_ask")
    if run.outcome != "returned":
        slips = SLIPS if case.moves is None else DUEL_SLIPS
        mistake, advice = explain_ending(run, seen.trial.program, slips)
        seen.fail(*ending_facts(run), mistake=mistake, advice=advice)
    if seen.report["ending"] == "asked":
        asked = Fact("Then it asked", describe(seen.prompts[-1]), quoted=True)
        wanted = [Fact("We expected", "a ValueError, before any question")] if case.refused else []
        seen.fail(asked, *wanted, mistake=None if case.refused else "asks_too_much")
    if case.refused and seen.report["ending"] != "refused":
        returned = Fact.returned(describe(seen.value, 80))
        handed_back = isinstance(seen.value, Opaque) and "ValueError" in seen.value.kind
        mistake = "error_returned" if handed_back else None
        seen.fail(returned, Fact("We expected", "it to raise a ValueError"), mistake=mistake)
    if len(seen.prompts) < len(case.typed):
        unused = ", then ".join(map(repr, case.typed[len(seen.prompts) :]))
        seen.fail(Fact("It never asked for", unused), mistake="asks_too_little")


def _judge_value(seen: Seen) -> None:
    value, wanted = seen.value, seen.case.returns
    if seen.case.moves is not None and wanted is not FREE:
        for name in wanted:
            for found in differences(value[name], wanted[name], f"duel.{name}", exact=True):
                seen.fail(*_told("Afterwards", found))
    for found in differences(value, wanted, _RESULT, exact=True):
        if found.where != _RESULT:
            mistake, advice = _key_slip(value, wanted)
            seen.fail(*_told("In what it returned", found), mistake=mistake, advice=advice)
        mistake, advice = explain_value(replace(seen.trial.run, value=value), wanted)
        facts = Fact.returned(found.found), Fact("We expected", found.wanted)
        seen.fail(*facts, mistake=mistake, advice=advice)


def _key_slip(value: Any, wanted: Any) -> Explanation:
    return explain_keys(value, wanted) or (None, "")


def _follows_random_module(seen: Seen) -> bool:
    """Whether its draws from `random` decide the game, and not just a cheer."""

    def game(run: Run) -> Any:
        reports = run.value if run.outcome == "returned" else ()
        whole = (_whole(one, seen.case) for one in reports)
        return [one | {"prompts": len(one["prompts"])} for one in whole]

    others = (seen.subject.runner.run(replace(seen.trial.request, seed=n)) for n in (1, 2, 3))
    return any(game(other) != game(seen.trial.run) for other in others)


def _told(label: str, found: Difference) -> tuple[Fact, Fact]:
    return (
        Fact(label, f"{found.where} was {found.found}", quoted=True),
        Fact("We expected", found.wanted),
    )


def _piles(sizes: Sequence[int]) -> str:
    return ", then ".join(f"{size} cards" for size in sizes[:6]) or "no shuffle"


def _is_named(value: Any) -> bool:
    return isinstance(value, dict) or value in (RNG, ASK)


def _call(name: str, case: Case) -> str:
    args = (k if _is_named(v) or k == "stack" else repr(v) for k, v in case.given.items())
    call = f"{name}({', '.join(args)})"
    if case.moves is None:
        return call
    return "\n".join([f"duel = {call}", *(f"duel.{move}()" for move in case.moves)])


def _setting(seen: Seen) -> list[Fact]:
    case = seen.case
    facts = [Fact("We called", seen.trial.shown)]
    named = {k: v for k, v in case.given.items() if isinstance(v, dict) or k == "stack"}
    facts += [Fact(f"With {name}", brief(value)) for name, value in named.items()]
    facts += [Fact("A shuffle put first", " ".join(cards(top))) for top in case.tops]
    if "playfulness" in case.given:
        end = "lowest" if case.luck < 0.25 else "middle" if case.luck < 0.75 else "highest"
        facts.append(Fact("Chance", f"rng gave the {end} number of any range"))
    if typed := [*case.typed, *case.spare][: len(seen.prompts) if seen.report else None]:
        facts.append(Fact("We typed", ", then ".join(map(repr, typed))))
    if seen.trial.printed.strip():
        facts.append(Fact("The screen showed", excerpt(seen.trial.printed), quoted=True))
    return facts
