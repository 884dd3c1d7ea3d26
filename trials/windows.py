"""The commands, as Windows runs them. Install the course, then:  py trials\\windows.py"""

import codecs
import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import urlopen

import psutil

ROOT = Path(__file__).resolve().parent.parent
COURSE = [sys.executable, "-P", "-m", "craps_course"]
RUNAWAYS = {
    "sleeper": "import threading; threading.Event().wait()",
    "spinner": "sum(range(10**15))",
}


def run(*command: object, typed: bytes = b"", status: int = 0) -> bytes:
    done = subprocess.run([*map(str, command)], input=typed, capture_output=True)
    assert done.returncode == status, done
    return done.stdout + done.stderr


def grade(folder: Path, unit: str, status: int = 0) -> bytes:
    places = [folder / unit, "--out", folder / f"{unit}-out", "--solutions", ROOT / "solutions"]
    return run(*COURSE, "grade", *places, "--unit", unit, status=status)


def try_grading(folder: Path, unit: str) -> None:
    right = folder / unit / "zoë" / "game.py"
    run(*COURSE, "export", unit, "--from", ROOT / "solutions" / unit, "-o", right)
    shutil.copytree(ROOT / "lessons" / unit, folder / unit / "blank")
    for name, body in RUNAWAYS.items() if unit == "craps" else ():
        source = f"def calculate_sum_dice(a, b):\n    {body}\n"
        (folder / unit / f"{name}.py").write_text(source)
    began = time.monotonic()
    grade(folder, unit)
    students = json.loads((folder / f"{unit}-out/results.json").read_bytes())["students"]
    for name, student in students.items():
        assert student["score"] == (student["max_score"] if name == "zoë" else 0), name
        if name in RUNAWAYS:
            print(f"  {name}: {student['exercises']['calculate_sum_dice']['mistake']}")
    print(f"Graded {', '.join(students)} in {unit}, in {time.monotonic() - began:.0f} seconds.")


def try_an_open_output(folder: Path) -> None:
    grades = folder / "craps-out/grades.csv"
    with grades.open("rb") as held:
        data = held.read()
        assert b"grades.csv cannot be replaced" in grade(folder, "craps", status=2)
    assert data.startswith(codecs.BOM_UTF8) and "zoë".encode() in data
    assert b"0 graded now" in grade(folder, "craps")
    print("An open grades.csv was named, and nothing had to be graded again.")


def try_cards_in_a_pipe(folder: Path) -> None:
    script = folder / "blackjack/zoë/game.py"
    for play in ([sys.executable, script], [*COURSE, "play", "blackjack", "--from", script]):
        printed = run(*play, "--no-gui", "--table", "duel", "--seed", 1, typed=b"stay\nno\n")
        assert re.search(rb"Player Hand: [SHDC]\w+ [SHDC]\w+", printed), printed
    print("An export and play both printed their cards to a pipe.")


def try_a_students_commands(folder: Path) -> None:
    work = folder / "my-course"
    command = [*COURSE, "start", str(work), "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as server:
        try:
            found = (re.search(rb"http://\S+", line) for line in server.stdout or ())
            with urlopen(next(filter(None, found))[0].decode()) as page:
                assert b"JupyterLab" in page.read()
        finally:
            for process in psutil.Process(server.pid).children(recursive=True):
                process.kill()
            server.kill()
    run(*COURSE, "check", ROOT / "solutions/craps")
    run(*COURSE, "pack", work, "--unit", "craps", "-o", folder / "blank.zip", status=1)
    print("start served JupyterLab, and check and pack ran.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        for game in ("craps", "blackjack", "monopoly", "casino"):
            try_grading(Path(scratch), game)
        for trial in (try_an_open_output, try_cards_in_a_pipe, try_a_students_commands):
            trial(Path(scratch))
