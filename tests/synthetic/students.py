"""Makes students, each from a seed of their own."""

import random
from dataclasses import dataclass
from string import Template

from tests.synthetic.answers import ANSWERS, POINTS
from tests.synthetic.damage import DAMAGE, RUNAWAYS
from tests.synthetic.notebooks import Notebooks

_NAMES = ("value", "number", "amount", "x", "n", "my_value", "thing", "item")
_SAYINGS = ("Good luck!", "Here we go.", "Welcome to craps.", "Enjoy the table.")
_UNREADABLE = ("empty_file", "cut_off_file", "web_page")


@dataclass(frozen=True)
class Student:
    number: int
    files: dict[str, bytes]
    scores: dict[str, int]
    damage: str | None = None
    unit: str = "craps"

    @property
    def student_id(self):
        return f"s{self.number:03}"

    @property
    def name(self):
        return f"Student {self.number}"

    @property
    def score(self):
        return sum(self.scores.values())

    @property
    def needs_review(self):
        """Whether a person must look, because one of the files cannot be read."""
        return self.damage in _UNREADABLE


def make_class(size, seed=0, damaged=0.0):
    """Students 1 to `size`. The share `damaged` take each kind of damage or runaway in turn."""
    kinds = [*RUNAWAYS, *DAMAGE]
    unlucky = random.Random(seed).sample(range(1, size + 1), round(size * damaged))
    harm = {number: kinds[turn % len(kinds)] for turn, number in enumerate(unlucky)}
    return [make_student(number, seed, harm.get(number)) for number in range(1, size + 1)]


def make_student(number, seed=0, damage=None, skill=None):
    """`skill` is the chance that each answer is right. By default it varies between students."""
    chance = random.Random(f"{seed} {number}")
    skill = chance.uniform(0.6, 1) if skill is None else skill
    work, scores = Notebooks(), {}
    for exercise, answers in ANSWERS.items():
        right = exercise not in POINTS or chance.random() < skill
        if not right and chance.random() < 0.2:
            scores[exercise] = 0  # The stub stays.
            continue
        answer = chance.choice([a for a in answers if (a.score == answers[0].score) == right])
        work.write(exercise, in_own_words(answer.source, number, chance))
        scores[exercise] = answer.score
    lost = {**DAMAGE, **RUNAWAYS}[damage](work) if damage else None
    scores = {name: 0 if name in (lost or ()) else scores[name] for name in POINTS}
    return Student(number, work.files(), scores, damage)


def in_own_words(source, number, chance):
    """No two students share a definition, so nothing that a grader caches can flatter it."""
    a, b = (f"{name}_{number}" for name in chance.sample(_NAMES, 2))
    say = chance.choice(_SAYINGS)
    head, _, body = Template(source).substitute(a=a, b=b, say=say).partition("\n")
    return f'{head}\n    """By synthetic student {number}."""\n{body}'
