"""One call of a student's function: what it is given, and what must come of it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from craps_course.harness.values import describe, same
from craps_course.units.blackjack.judge.seats import SPARE, cards


class _Free:
    def __repr__(self) -> str:
        return "anything"


FREE: Any = _Free()
"""An expected value that the rules leave open."""
_NESTED = (list, dict)
LOWEST, MIDDLE, HIGHEST = 0.0, 0.5, 0.9999


@dataclass(frozen=True)
class Count:
    """An expected list, of which only the length matters."""

    cards: int


@dataclass
class Case:
    given: Mapping[str, Any]
    """The arguments, in order, under the names that the lesson uses."""
    returns: Any = FREE
    after: Mapping[str, Any] = field(default_factory=dict)
    """What changes in the arguments. Whatever is not mentioned must stay as it was."""
    refused: bool = False
    """Whether it must raise ValueError."""
    typed: Sequence[str] = ()
    spare: Sequence[str] = ()
    """Further answers, which it may ask for or not."""
    luck: float = LOWEST
    """Where in its range each random number falls."""
    tops: Sequence[str] = ()
    """The cards that each shuffle brings to the front."""
    shuffles: Sequence[int] | None = None
    """How many cards each shuffle must be given."""
    moves: Sequence[str] | None = None
    """For a class: the methods to call, before its attributes are read."""
    fresh: bool = False
    """Whether no list or dictionary may turn up twice, in this call or the next."""

    def script(self) -> tuple[Any, ...]:
        """What the scenario is told. It holds no expected value."""
        return self._script

    @cached_property
    def _script(self) -> tuple[Any, ...]:
        args = [_unshared(value) for value in self.given.values()]
        typed, tops = [*self.typed, *self.spare], [cards(top) for top in self.tops]
        moves = None if self.moves is None else list(self.moves)
        return args, typed, self.luck, tops, moves, self.refused, self.fresh


def optional(name: str, values: Sequence[Any]) -> dict[str, Any]:
    """An argument that a case either gives, or leaves to its default."""
    return {name: values[0]} if values else {}


def running_dry(case: Case, left: int, decks: int) -> Case:
    """The same case, but the stack holds only `left` cards, and a refill brings the others."""
    dealt = case.given["stack"][: -len(cards(SPARE))]
    given = {**case.given, "stack": dealt[:left]} | ({"n": decks} if "n" in case.given else {})
    after = {**case.after, "stack": Count(52 * decks - len(dealt[left:]))}
    return replace(case, given=given, after=after, tops=[" ".join(dealt[left:])])


def _unshared(value: Any) -> Any:
    """A copy in which, unlike `deepcopy`'s, a list that was used twice is two lists."""
    if isinstance(value, dict):
        return dict(zip(value, _unshared(list(value.values())), strict=True))
    if isinstance(value, list):
        return [_unshared(item) if isinstance(item, _NESTED) else item for item in value]
    return value


class Difference(NamedTuple):
    where: str
    found: str
    wanted: str


def changed(before: Any, changes: Any) -> Any:
    """A value with a case's `after` laid over it."""
    if isinstance(before, dict) and isinstance(changes, dict):
        return {k: changed(v, changes[k]) if k in changes else v for k, v in before.items()}
    return changes


def differences(found: Any, wanted: Any, where: str, *, exact: bool) -> Iterator[Difference]:
    """Each place where two values differ. Unless `exact`, a dictionary may have gained keys."""
    if wanted is FREE or found is wanted or same(found, wanted):
        return
    if isinstance(wanted, dict) and isinstance(found, dict):
        for key in (*wanted, *(key for key in found if exact and key not in wanted)):
            inside = f"{where}[{describe(key, 40)}]"
            if key not in found:
                yield Difference(inside, "missing", describe(wanted[key]))
            elif key not in wanted:
                yield Difference(inside, describe(found[key]), "no such key")
            else:
                yield from differences(found[key], wanted[key], inside, exact=exact)
    elif isinstance(wanted, Count) and isinstance(found, list):
        if len(found) != wanted.cards:
            yield Difference(f"len({where})", str(len(found)), str(wanted.cards))
    elif isinstance(wanted, list) and isinstance(found, list) and _is_long(wanted):
        if len(found) != len(wanted):
            yield Difference(f"len({where})", str(len(found)), str(len(wanted)))
        for at, (one, other) in enumerate(zip(found, wanted, strict=False)):
            yield from differences(one, other, f"{where}[{at}]", exact=exact)
    else:
        told = f"a list of {wanted.cards} cards" if isinstance(wanted, Count) else describe(wanted)
        yield Difference(where, describe(found), told)


def _is_long(wanted: list[Any]) -> bool:
    return len(wanted) > 15 or any(isinstance(item, dict) for item in wanted)
