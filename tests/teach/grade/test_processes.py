"""The real command, with its workers and sandbox, when things go wrong."""

import os
import signal
import time

import psutil
import pytest

from craps_course.teach.grade.pool import Worker
from craps_course.teach.grade.store import open_store
from craps_course.teach.grade.task import Job, Task

pytestmark = pytest.mark.slow


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_source_that_is_too_slow_to_read_costs_only_its_student(room, full):
    room.hand_in("s001")
    (room.hand_in("s002") / "long.py").write_text("x = 1\n" * 100_000)
    room.hand_in("s003")
    room.settings("[limits]\ncall_seconds = 0.25")
    assert "s002: every exercise. Reading or judging" in room.run("--jobs", "1")
    assert [each["score"] for each in room.students.values()] == [full, 0, full]


def test_a_notebook_that_swells_in_memory_costs_only_its_student(room, full):
    (room.hand_in("s001") / "swell.ipynb").write_text('{"cells": [' + "{}," * 6_000_000 + "{}]}")
    room.hand_in("s002")
    room.settings("[limits]\nmemory_mb = 200")
    assert "memory_mb = 200" in room.run("--jobs", "1")
    assert [each["score"] for each in room.students.values()] == [0, full]


def test_a_worker_that_is_killed_is_replaced_and_its_job_is_not_remembered(solutions):
    job = Job("s001", (("work.py", b"def calculate_sum_dice(a, b):\n    return a + b", 0),))
    with Worker(Task("craps", solutions, (2,))) as worker:
        first = worker.grade(job)
        os.kill(worker._process.pid, signal.SIGSTOP)
        worker.give(job)
        worker._process.kill()
        lost = worker.take()
        assert lost.record.needs_review and not lost.fingerprint
        assert worker.grade(job) == first
    assert first.record.score > 0


def test_killed_runs_are_finished_by_the_next_with_the_same_results(room):
    for number in range(16):
        room.hand_in(f"s{number:03}", slip=number % 2)
    room.run("--jobs", "1", environment={"PYTHONHASHSEED": "1"})
    expected = {name: (room.out / name).read_bytes() for name in ("results.json", "grades.csv")}
    room.out = room.folder / "killed"
    store = room.out / ".craps-course" / "marks.db"
    for reached in (
        lambda: store.exists() and store.stat().st_size > 30_000,
        (room.out / "gradebook.db").exists,
        (room.out / "feedback").exists,
    ):
        process = room.start()
        wait_for(reached)
        children = psutil.Process(process.pid).children(recursive=True)
        process.kill()
        process.communicate()
        wait_for(lambda children=children: all(map(is_gone, children)))
    assert "0 graded now and 16 unchanged" in room.run()
    assert {name: (room.out / name).read_bytes() for name in expected} == expected
    assert len(list((room.out / "feedback").iterdir())) == 16


def test_runs_on_one_folder_take_turns(room, full):
    room.hand_in("s001")
    with open_store(room.out, "craps", on_wait=pytest.fail):
        runs = [room.start(), room.start()]
        assert all("Another run is using" in run.stdout.readline() for run in runs)
    printed = "".join(run.communicate(timeout=300)[0] for run in runs)
    assert "1 graded now" in printed and "0 graded now" in printed
    assert room.sql("SELECT sum(auto_score) FROM grade") == [(full,)]


def test_any_name_is_graded_under_a_locale_that_cannot_spell_it(room, full):
    (room.hand_in("élève_学生") / "空.py").write_text("")
    room.run(environment={"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"})
    assert room.rows()["élève_学生"]["total"] == str(full)
    assert "空.py is empty" in room.page("élève_学生")
    assert "0 graded now" in room.run()


def test_a_submission_in_the_current_folder_is_not_imported_by_a_worker(room):
    (room.folder / "signal.py").write_text("open('imported', 'w').close()")
    with Worker(Task("craps", room.solutions, (2,))) as worker:
        assert worker.grade(Job("signal", ())).record.unreadable
    assert not (room.folder / "imported").exists()
