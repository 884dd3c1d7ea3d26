"""`craps-course build`: makes `lessons/` from `solutions/`, or tests the tests."""

import argparse
import textwrap
from collections.abc import Sequence
from pathlib import Path

from craps_course.catalog import load_unit, units_in
from craps_course.cli.arguments import add_settings_argument
from craps_course.errors import CourseError
from craps_course.settings import Settings, find_solutions, load_settings
from craps_course.teach.mutation import mutate_unit
from craps_course.teach.unit_settings import edition_of
from craps_course.workbook.folder import UNIT_FILE


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "units", nargs="*", metavar="UNIT", help="default: every unit that has solutions"
    )
    parser.add_argument(
        "--check", action="store_true", help="write nothing, and fail if lessons/ is out of date"
    )
    parser.add_argument(
        "--mutants",
        action="store_true",
        help="write nothing; check that faulty answers lose marks and harmless rewrites do not",
    )
    parser.add_argument(
        "--solutions", type=Path, metavar="DIR", help="the answers; lessons/ is made beside them"
    )
    add_settings_argument(parser)


def run(options: argparse.Namespace) -> int:
    settings = load_settings(options.settings)
    solutions = find_solutions(options.solutions, settings)
    names = chosen_units(options.units, solutions)
    passed = []
    if options.check or not options.mutants:
        passed.append(_build(solutions, names, settings, options.check))
    if options.mutants:
        passed += [_mutate(solutions, name) for name in names]
    return 0 if all(passed) else 1


def chosen_units(asked: Sequence[str], solutions: Path) -> list[str]:
    present = units_in(solutions)
    for name in asked:
        if name not in present:
            load_unit(name, solutions / name)
            raise CourseError(f"{solutions} has no {name} folder.")
    if not present:
        raise CourseError(f"{solutions} holds no unit. One of your own needs its {UNIT_FILE}.")
    return list(dict.fromkeys(asked)) or present


def _build(solutions: Path, names: Sequence[str], settings: Settings, only_check: bool) -> bool:
    # nbgrader takes a second or two to import, which --help should not wait for.
    from craps_course.teach.build import build_unit

    editions = {name: edition_of(settings, name, solutions) for name in names}
    builds = {name: build_unit(solutions, name, editions[name]) for name in names}
    failed = False
    for name, build in builds.items():
        stale = build.changed() if only_check else []
        faults = [
            f"{build.folder / file} is out of date. Run: craps-course build" for file in stale
        ]
        failed |= report_faults(name, [*build.faults, *faults])
    if failed:
        print("Nothing was written.")
        return False
    for name, build in builds.items():
        written = [] if only_check else build.write()
        outcome = f"Wrote {', '.join(written)} in {build.folder}." if written else "Up to date."
        print(f"{name}: every gate passed. {outcome}")
    return True


def _mutate(solutions: Path, name: str) -> bool:
    report = mutate_unit(solutions, name)
    print(f"{name}: " + "\n  ".join(report.summary()))
    return not report_faults(name, list(report.faults()))


def report_faults(name: str, faults: Sequence[str]) -> bool:
    if faults:
        print(f"{name}: {len(faults)} to mend")
    for fault in faults:
        print("  - " + textwrap.indent(fault, "    ").lstrip())
    return bool(faults)
