"""The `craps-course` command. Each subcommand is the module of the same name."""

import argparse
import importlib
import io
import sys
from collections.abc import Sequence
from importlib.metadata import version

from craps_course.errors import CourseError

COMMANDS = {
    "For students": {
        "start": "copy the lessons and open them in JupyterLab",
        "update": "bring in new and corrected lessons, and keep your work",
        "check": "run the visible checks on your work",
        "play": "play a game through your own code",
        "export": "write your game as one Python file",
        "pack": "zip your work for handing in",
    },
    "For instructors, to make a course": {
        "new": "begin a unit of your own",
        "build": "make lessons/ from solutions/",
        "publish": "add lessons to the folder that students get",
        "site": "build the course as a web site that needs nothing installed",
    },
    "For instructors, to teach and grade": {
        "demo": "play the reference game, for a projector",
        "grade": "grade a class",
        "quiz": "make each student a paper on their own code",
        "gradescope": "build a Gradescope autograder",
    },
}


def main(argv: Sequence[str] | None = None) -> int:
    """Returns 0 when done, 1 if the work is not right yet, 2 for a wrong call or unusable input."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A student's name must not stop a run under a locale that cannot spell it.
            stream.reconfigure(errors="backslashreplace")
    parser = argparse.ArgumentParser(
        prog="craps-course",
        description=_overview(),
        epilog="craps-course COMMAND --help says more about each.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=version("craps-course"))
    commands = parser.add_subparsers(metavar="COMMAND", required=True, help="one of those above")
    for name, summary in (pair for group in COMMANDS.values() for pair in group.items()):
        command = commands.add_parser(name, description=summary[0].upper() + summary[1:] + ".")
        if arguments[:1] == [name]:
            # Only the chosen command is imported, so that the student's commands start quickly.
            module = importlib.import_module(f"{__name__}.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    try:
        options = parser.parse_args(arguments)
        return int(options.run(options))
    except CourseError as error:
        print(f"craps-course: {error}", file=sys.stderr)
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else error
        print(f"craps-course: {cause}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 2


def _overview() -> str:
    """argparse cannot put subcommands in groups."""
    lines = ["Learn Python by building games."]
    for users, group in COMMANDS.items():
        lines += ["", f"{users}:", *(f"  {name:12}{summary}" for name, summary in group.items())]
    return "\n".join(lines)
