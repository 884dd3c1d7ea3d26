"""Makes one of the student's objects, calls a method, and judges its attributes."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from craps_course.checking import Fact, Subject
from craps_course.checking.explain import explain_value
from craps_course.checking.problem import Explanation
from craps_course.harness.values import describe, same
from craps_course.units.monopoly.judge.jobs import expect_jobs, fail, perform, report_of
from craps_course.units.monopoly.judge.scenarios import MISSING

# For each class: the attributes to read, and how to make a second object beside the first.
_CLASSES: dict[str, tuple[tuple[str, ...], tuple[Any, ...]]] = {
    "Player": (("name", "status", "position", "sanity", "jail_count"), ("Yak",)),
    "Building": (("name", "truncated", "cost", "level", "owner"), ("Old Gym", "Gym", [2, 4, 6])),
    "Tile": (("tile_type", "building"), ("building", "another building")),
    "Card": (("name", "effect"), ("Another card.", "birthday", 5)),
}
_SHARED = (
    "shared_between_objects",
    "Two objects are sharing one value. What is stored on the class, or directly under the class "
    "line, belongs to them all. Store it on self, inside __init__.",
)
_NOT_STORED = (
    "not_stored_on_self",
    "A plain variable is gone when its method ends. To keep a value in the object, "
    "put self. before its name, and check the spelling.",
)


@dataclass(frozen=True)
class Use:
    """With no `call`, `then` is what a new object holds. With one, it is what must change."""

    args: tuple[Any, ...]
    given: dict[str, Any] = field(default_factory=dict)
    call: tuple[Any, ...] = ()
    then: dict[str, Any] = field(default_factory=dict)
    returns: Any = None


class Used(NamedTuple):
    made: dict[str, Any]
    changes: dict[str, Any]
    returned: Any
    leaked: dict[str, Any]
    """What one object's making or method changed in the other."""


def use(subject: Subject, case: Use) -> Used:
    """Run one case without judging it."""
    trial = perform(subject, "use", [_script(subject, case)])
    return Used(*report_of(trial, _facts(subject, case)))


def expect_uses(subject: Subject, *cases: Use) -> None:
    def expect_alone(case: Use) -> None:
        used = use(subject, case)
        if faults := _faults(case, used):
            expected, happened = ("\n".join(column) for column in zip(*faults, strict=True))
            why = _explain(subject, case, used)
            fail(subject.trials[-1], _facts(subject, case), expected, happened, why)

    scripts = [_script(subject, case) for case in cases]
    expect_jobs(subject, "use", cases, scripts, lambda c, r: not _faults(c, Used(*r)), expect_alone)


def lacks_default(subject: Subject, case: Use) -> bool:
    crash = perform(subject, "use", [_script(subject, case)]).run.crash
    return crash is not None and "missing 1 required" in crash.message


def _script(subject: Subject, case: Use) -> tuple[Any, ...]:
    attributes, other = _CLASSES[subject.name]
    return case.args, other, attributes, case.given, case.call


def _faults(case: Use, used: Used) -> list[tuple[str, str]]:
    """Each thing that was expected, beside what happened."""
    start = used.made | case.given
    wanted, got = start | case.then, start | used.changes
    faults = [
        (_holds(name, wanted[name]), _holds(name, got[name]))
        for name in wanted
        if not same(got[name], wanted[name])
    ]
    if case.returns is not None and not same(used.returned, case.returns):
        faults.append((f"it returns {case.returns!r}", f"it returned {describe(used.returned)}"))
    if used.leaked and not faults:
        name, value = next(iter(used.leaked.items()))
        faults.append((f"each object has its own {name}", f"another's became {describe(value)}"))
    return faults


def _holds(name: str, value: Any) -> str:
    return f"there is no .{name}" if value == MISSING else f".{name} is {describe(value)}"


def _explain(subject: Subject, case: Use, used: Used) -> Explanation:
    if used.leaked:
        return _SHARED
    if case.returns is not None and not same(used.returned, case.returns):
        return explain_value(replace(subject.trials[-1].run, value=used.returned), case.returns)
    if case.then and used.returned is not None and not used.changes:
        return "returns_instead_of_storing", (
            "It hands a value back, but the object is as it was. Store the value in the attribute."
        )
    lacking = not case.call and MISSING in used.made.values()
    return _NOT_STORED if lacking else (None, "")


def _facts(subject: Subject, case: Use) -> list[Fact]:
    name = subject.name.lower()
    lines = [f"{name} = {subject.name}({', '.join(map(repr, case.args))})"]
    lines += [f"{name}.{attribute} = {value!r}" for attribute, value in case.given.items()]
    if case.call:
        lines.append(f"{name}.{case.call[0]}({', '.join(map(repr, case.call[1:]))})")
    return [Fact("We ran", "\n".join(lines))]
