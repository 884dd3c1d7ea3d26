"""Writes `surface.json`, `course.tar.xz` and `stored.tar.xz`, which pin release 96482d7.

They are never recorded from later code. To pin more, copy this folder into the `tests/` of a
checkout of that release, run `python -m tests.release.record` there, and copy the three back.
"""

import contextlib
import json
import shutil
import tarfile
import tempfile
import zipfile
from pathlib import Path

from nbgrader.api import Gradebook

import craps_course
from craps_course.cli import main
from tests.release.routes import HERE, grade, monopoly_save, unpack
from tests.release.surface import describe

RELEASE = Path(craps_course.__file__).parent.parent
COURSE = ("solutions", "lessons", "nbgrader_config.py", "docs/authoring.md")
STORED = (
    *("craps-course.toml", "class", "graded", "craps-hand-in.zip", "autograder.json"),
    *("monopoly.json", "site/craps-course-site.json"),
)
SETTINGS = """\
format = 1
solutions = "solutions"

[units.craps]
time_zone = "America/New_York"
due = 2026-10-30T23:59:00
grace_minutes = 10
late_percent_per_day = 10
late_percent_max = 30

[units.craps.extensions]
s003 = 2026-11-03T23:59:00

[units.craps.lessons."1-3"]
due = 2026-10-09
extensions = { s001 = 2026-11-12 }

[limits]
submissions = 500
notebook_mb = 10
unpacked_mb = 50
steps = 90000
output_mb = 2
call_seconds = 5
memory_mb = 1024
submission_seconds = 120
"""
HANDED_IN = {
    "s001": "2026-10-31 04:05:00 UTC",  # Within the grace.
    "s002": "2026-11-01 12:00:00 UTC",  # Two days late.
    "s003": "2026-11-03 12:00:00 UTC",  # Within the extension.
    "s004": "2026-12-01 12:00:00 UTC",  # Past the greatest penalty.
    "s005": "2026-10-01 12:00:00 UTC",
}
PLAY = """
buttons()["Start game"].click()
for _ in range(25):
    next(button for button in made if "ct-first" in getattr(button, "_dom_classes", ())).click()
"""


def write_class():
    for student, time in HANDED_IN.items():
        (work,) = RELEASE.glob(f"examples/class/{student}*")
        (folder := Path("class", student, "craps")).mkdir(parents=True)
        for path in work.iterdir() if work.is_dir() else [work]:
            shutil.copy(path, folder)
        (folder / "timestamp.txt").write_text(time)


def mark_by_hand():
    with Gradebook("sqlite:///graded/gradebook.db") as gradebook:
        where = ("03_first_roll", "craps", "s002")
        mark = gradebook.find_grade("first_roll_result", *where)
        mark.manual_score, mark.extra_credit = 10.5, 1
        comment = gradebook.find_comment("answer-first_roll_result", *where)
        comment.manual_comment = "Très bien, but 12 <loses> too."
        gradebook.db.commit()


def write_stored():
    Path("craps-course.toml").write_text(SETTINGS)
    write_class()
    grade("class", "craps", "--lessons", "1-3")
    mark_by_hand()
    grade("class", "craps", "--lessons", "1-3")
    grade("class", "craps")
    main(["pack", "class/s004/craps", "--unit", "craps"])
    main(["gradescope", "craps", "-o", "auto.zip", "--lessons", "2-3", "--visibility", "hidden"])
    with zipfile.ZipFile("auto.zip") as bundle:
        bundle.extract("autograder.json")
    Path("monopoly.json").write_bytes(monopoly_save(PLAY))
    main(["site", "site", "--lessons", "lessons"])


def write_archive(archive, root, names):
    paths = [path for name in names for path in (root / name, *sorted((root / name).rglob("*")))]
    with tarfile.open(HERE / archive, "w:xz") as opened:
        for path in paths:
            if not path.is_dir() and "__pycache__" not in path.parts:
                for private in (root, RELEASE, Path.home()):
                    assert bytes(private) not in path.read_bytes(), f"{path} names {private}"
                opened.add(path, path.relative_to(root).as_posix(), filter=anonymous)


def anonymous(member):
    return member.replace(uid=0, gid=0, uname="", gname="", deep=False)


if __name__ == "__main__":
    (HERE / "surface.json").write_text(json.dumps(describe(RELEASE), indent=1) + "\n")
    write_archive("course.tar.xz", RELEASE, COURSE)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        unpack("course.tar.xz", folder)
        write_stored()
        write_archive("stored.tar.xz", Path(folder), STORED)
