"""`craps-course export`: a student's game as one Python file."""

import argparse
import sys
from pathlib import Path

from craps_course.cli.arguments import add_work_arguments
from craps_course.cli.work_units import unit_for
from craps_course.errors import CourseError
from craps_course.limits import Limits
from craps_course.settings import load_settings
from craps_course.teach.export import export, is_untouched_export, save
from craps_course.workbook import Document, arrange, read_documents


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_work_arguments(parser)
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE.py", help="the file to write"
    )
    parser.add_argument(
        "--force", action="store_true", help="replace an edited file, keeping it as a .bak"
    )


def run(options: argparse.Namespace) -> int:
    work, output = options.work, options.output
    _require_module_name(output)
    unit = unit_for(work, options.unit)
    documents, unreadable = _read(work, output, load_settings().limits)
    documents, choices = arrange(documents, unit.name)
    if not documents:
        raise CourseError(" ".join([f"{work} holds no {unit.name} work.", *unreadable]))
    module = export(unit, documents)
    if module.text:
        backup = save(module.text, output, force=options.force)
        print(f"Wrote {output}." + (f" The old file is now {backup}." if backup else ""))
    else:
        print(f"There is nothing to export yet. Have you saved your notebooks in {work}?")
    for note in (*unreadable, *choices, *module.notes):
        print(f"Note: {note}")
    for sentence in module.missing:
        print(f"Missing: {sentence}")
    return 1 if module.missing else 0


def _require_module_name(output: Path) -> None:
    if output.suffix != ".py" or output.is_dir():
        raise CourseError(f"-o needs a file name that ends in .py, such as game.py, not {output}.")
    if output.stem in sys.stdlib_module_names:
        raise CourseError(f"{output.name} would hide Python's own {output.stem}. Try game.py.")


def _read(work: Path, output: Path, limits: Limits) -> tuple[list[Document], list[str]]:
    """The work without our last export, which would bring back what has been removed since."""
    documents, unreadable = read_documents(work, limits)
    if work.is_dir() and is_untouched_export(output):
        documents = [
            document for document in documents if not output.samefile(work / document.name)
        ]
    return documents, unreadable
