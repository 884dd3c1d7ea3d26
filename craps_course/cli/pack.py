"""`craps-course pack`: a student's work as one zip to hand in."""

import argparse
from datetime import datetime
from pathlib import Path

from craps_course.checking.adjustments import with_lessons_out
from craps_course.cli.arguments import add_lessons_argument
from craps_course.cli.work_units import unit_for, units_begun
from craps_course.errors import CourseError
from craps_course.limits import Limits
from craps_course.packing import Pack, is_pack, pack
from craps_course.settings import load_settings
from craps_course.workbook import read_documents


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "work",
        nargs="?",
        type=Path,
        default=Path(),
        metavar="WORK",
        help="a folder of notebooks, one notebook or a .py file (default: this folder)",
    )
    parser.add_argument("--unit", metavar="U", help="the game, if WORK holds more than one")
    add_lessons_argument(parser, "judge only these (default: all that are out)")
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE.zip", help="default: UNIT-hand-in.zip"
    )


def run(options: argparse.Namespace) -> int:
    limits, work = load_settings().limits, options.work
    name = options.unit or _only_unit(work, limits)
    work = work / name if (work / name).is_dir() else work
    packed = pack(work, with_lessons_out(unit_for(work, name), options.lessons), limits)
    output = options.output or Path(packed.name)
    _save(packed.data, output)
    _report(packed, output)
    return 1 if packed.unfinished or packed.unreadable else 0


def _only_unit(work: Path, limits: Limits) -> str:
    documents, _ = read_documents(work, limits)
    names = sorted({document.unit for document in documents if document.unit})
    if len(names) > 1:
        raise CourseError(f"{work} holds the units {', '.join(names)}. Choose one with --unit.")
    return names[0] if names else units_begun(work, documents)[0].name


def _save(data: bytes, output: Path) -> None:
    if output.suffix.lower() != ".zip":
        raise CourseError(f"-o needs a file name that ends in .zip, not {output}.")
    if output.exists() and not is_pack(output):
        raise CourseError(f"{output} is already there, and pack did not make it. Try another name.")
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_bytes(data)


def _report(packed: Pack, output: Path) -> None:
    print(f"Wrote {output}. It holds these files as they were last saved:")
    width = max(len(document.name) for document in packed.documents)
    for document in packed.documents:
        print(
            f"  {document.name:{width}}  {datetime.fromtimestamp(document.modified):%Y-%m-%d %H:%M}"
        )
    print("If you changed one after its time here, save it and pack again.")
    for note in packed.notes:
        print(f"Note: {note}")
    for cause in packed.unreadable:
        print(f"Left out: {cause}")
    if not packed.unfinished:
        print("Every graded exercise passes its visible checks.")
        return
    print("You can hand it in, but these exercises are unfinished:")
    width = max(len(result.exercise) for result in packed.unfinished)
    for result in packed.unfinished:
        print(f"  {result.exercise:{width}}  {result.headline}")
