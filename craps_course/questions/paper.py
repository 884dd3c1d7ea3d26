"""Chooses a student's questions: of several kinds, on several exercises, and each on a new case."""

import warnings
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from craps_course.checking import Exercise, Unit
from craps_course.harness import Harness, LocalRunner
from craps_course.questions import layout
from craps_course.questions.examples import BLANK, Bench, Example
from craps_course.questions.forms import Asker
from craps_course.questions.listing import Source
from craps_course.questions.question import FAMILIES, Question
from craps_course.questions.topics import Topic, topics_in
from craps_course.workbook import Work

USUAL_COUNT = 5
FEWEST_FAMILIES = FEWEST_EXERCISES = 3
ROWS_OF_WORDS = 8
"""About what a question takes beside its code."""


class Round(NamedTuple):
    """One pass over the exercises, in which each may give one more question."""

    easy: bool = False
    """Whether a question may be slight, or like another on the same exercise."""
    overflows: bool = False
    """Whether the paper may run past its page."""
    repeats: bool = False
    """Whether it may end with too few families of question, or too few exercises."""


def make_paper(
    unit: Unit,
    work: Work,
    exercises: Sequence[Exercise],
    seed: str,
    count: int = USUAL_COUNT,
    *,
    harness: Harness = LocalRunner,
    wanted: Callable[[Exercise], bool] = lambda exercise: True,
) -> list[Question]:
    """Up to `count` questions, shortest first. The same work and seed give the same ones.

    `wanted` may be slow, so it is asked only about the exercises that are reached.
    """
    rounds = [Round()] * (count // 3 + 2) + [Round(True)] * 2
    rounds += [Round(True, True)] + [Round(True, True, True)] * 2
    questions: list[Question] = []
    spent: set[tuple[str, Round]] = set()
    with (
        warnings.catch_warnings(action="ignore"),
        harness(work.program) as whole,
        harness(BLANK) as blank,
    ):
        bench = Bench(Source(work.program), whole, blank)
        topics = topics_in(unit, work, exercises, bench, Random(seed), wanted)
        fewest = min(FEWEST_EXERCISES, count, sum(bool(topic.targets) for topic in topics))
        for rules in rounds:
            asked = Counter(question.exercise for question in questions)
            for topic in sorted(
                topics, key=lambda topic: (topic.is_trivial, asked[topic.exercise.id])
            ):
                covered = {topic.exercise.id, *(question.exercise for question in questions)}
                reserved = 0 if rules.repeats else max(0, fewest - len(covered))
                if len(questions) + reserved >= count or (topic.exercise.id, rules) in spent:
                    continue
                if found := _one_more(topic, questions, count, rules):
                    questions.append(found)
                elif not rules.easy:
                    spent.add((topic.exercise.id, rules))
    return sorted(questions, key=layout.height)


def _one_more(topic: Topic, paper: list[Question], count: int, rules: Round) -> Question | None:
    """A question of the rarest family that one of a few examples allows."""
    used = Counter(question.family for question in paper)
    # The rules of the game may give a result away, so that family waits a turn.
    families = sorted(FAMILIES, key=lambda family: used[family] + (family == "result"))
    if count - len(paper) <= min(FEWEST_FAMILIES, count) - len(used) and not rules.repeats:
        families = [family for family in families if not used[family]]
    if not rules.easy:
        again = {question.family for question in paper if question.exercise == topic.exercise.id}
        families = [
            family for family in families if family not in again and used[family] * 3 < count
        ]
    room = layout.COLUMN if rules.overflows else layout.room(count, paper)
    best = None
    for example in topic.examples(room - ROWS_OF_WORDS, rules.easy) if families else ():
        if any(_same_case(example, question) for question in paper):
            continue
        had_one = best is not None
        asker = Asker(topic.exercise.id, example, topic.bench, topic.chance, rules.easy)
        for question in (asker.ask(kind) for family in families for kind in FAMILIES[family]):
            if question and layout.height(question) <= room:
                best, families = question, families[: families.index(question.family)]
                break
        if best and (had_one or not families or not used[best.family]):
            break
    return best


def _same_case(example: Example, question: Question) -> bool:
    """One question would then help to answer the other."""
    same_call = example.script._replace(seed=0) == question.script._replace(seed=0)
    drawn = {repr(draw.value) for draw in example.run.draws}
    return same_call and drawn <= {value for _, value in question.draws}
