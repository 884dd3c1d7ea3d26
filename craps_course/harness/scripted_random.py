"""What student code gets when it imports `random`."""

import random
from collections.abc import MutableSequence, Sequence
from operator import index
from typing import Any

from craps_course.harness.recorder import Recorder

STEPS = 600
"""`random()` is scripted as one of this many even steps, a multiple of a die's six faces."""
_FRACTIONS = tuple((step + 0.5) / STEPS for step in range(STEPS))


class ScriptedRandom:
    """Stands in for the `random` and `secrets` modules, and for any `Random()` made from them."""

    __all__ = (
        "Random",
        "choice",
        "choices",
        "getstate",
        "randint",
        "random",
        "randrange",
        "sample",
        "seed",
        "setstate",
        "shuffle",
        "uniform",
    )

    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self._seed, self._draws_since_seed = "", 0

    def __repr__(self) -> str:
        return "<module 'random'>"

    def __getattr__(self, name: str) -> Any:
        return getattr(random, name)

    def Random(self, x: Any = None) -> "ScriptedRandom":
        generator = ScriptedRandom(self._recorder)
        generator.seed(x)
        return generator

    def SystemRandom(self, x: object = None) -> "ScriptedRandom":
        return self.Random()

    def seed(self, a: Any = None, version: int = 2) -> None:
        """The script still decides each draw, but its event says which seed it followed."""
        # The real generator refuses the same seeds as ever, and takes 1 and 1.0 for one.
        self.setstate(("" if a is None else str(random.Random(a).getrandbits(64)), 0))

    def getstate(self) -> tuple[str, int]:
        self._seed = self._seed or "saved"
        return self._seed, self._draws_since_seed

    def setstate(self, state: tuple[str, int]) -> None:
        self._seed, self._draws_since_seed = state

    def _draw(self, name: str, args: tuple[Any, ...], options: Sequence[Any]) -> Any:
        self._draws_since_seed += 1
        seeded = self._seed and f"{self._seed}+{self._draws_since_seed}"
        return self._recorder.draw(name, args, options, seeded)

    def randint(self, a: int, b: int) -> Any:
        return self._from_range("randint", (a, b), range(a, index(b) + 1))

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> Any:
        if stop is None:
            return self._from_range("randrange", (start,), range(start))
        args = (start, stop) if step == 1 else (start, stop, step)
        return self._from_range("randrange", args, range(*args))

    def randbelow(self, stop: int) -> Any:
        return self._from_range("randbelow", (stop,), range(stop))

    def _from_range(self, name: str, args: tuple[int, ...], options: range) -> Any:
        if not options:
            raise ValueError(f"empty range for {name}{args}")
        return self._draw(name, args, options)

    def choice(self, seq: Sequence[Any]) -> Any:
        if not len(seq):
            raise IndexError("Cannot choose from an empty sequence")
        options = seq if isinstance(seq, range) else [seq[at] for at in range(len(seq))]
        return self._draw("choice", (seq,), options)

    def choices(self, population: Sequence[Any], weights: Any = None, *, k: int = 1) -> list[Any]:
        if weights is None:
            return [self.choice(population) for _ in range(k)]
        source: Any = self
        return random.Random.choices(source, population, weights, k=k)

    def random(self) -> Any:
        return self._draw("random", (), _FRACTIONS)

    def uniform(self, a: float, b: float) -> Any:
        return a + (b - a) * self._draw("uniform", (a, b), _FRACTIONS)

    def sample(self, population: Sequence[Any], k: int) -> list[Any]:
        left = list(population)
        if not 0 <= k <= len(left):
            raise ValueError("Sample larger than population or is negative")
        return [left.pop(self._draw("sample", (), range(len(left)))) for _ in range(k)]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        x[:] = self.sample(x, len(x))
