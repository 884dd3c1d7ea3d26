"""Against a real scheduler and two workers, every one of them bound to loopback."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import replace

import psutil
import pytest

from craps_course.cli import main
from craps_course.errors import CourseError
from craps_course.teach.grade.task import Job, Task
from tests.synthetic import make_class, write_class

pytestmark = pytest.mark.slow
LOOPBACK = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"


def eventually(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Cluster:
    def __init__(self, folder):
        self.folder, self.started = folder, []

    def open(self):
        card = self.folder / "scheduler.json"
        self.scheduler = self.start("scheduler", "--port", "0", "--scheduler-file", card)
        eventually(lambda: card.exists() and card.read_text().endswith("}"))
        self.address = json.loads(card.read_text())["address"]

    def add_worker(self):
        return self.start("worker", self.address, "--nthreads", "1")

    def start(self, *arguments):
        with (self.folder / f"{len(self.started)}.log").open("w") as log:
            process = psutil.Popen(
                [sys.executable, "-m", "dask", *arguments, *LOOPBACK],
                cwd=self.folder,
                env=os.environ | {"TMPDIR": str(self.folder)},
                stderr=log,
            )
        self.started.append(process)
        return process

    def kill(self, process):
        with suppress(psutil.NoSuchProcess):
            for each in (process, *process.children(recursive=True)):
                with suppress(psutil.NoSuchProcess):
                    each.kill()
        process.wait()

    def copies_of_the_answers(self):
        return [root for root, folders, _ in os.walk(self.folder) if "craps" in folders]


@pytest.fixture(scope="module")
def module():
    pytest.importorskip("distributed")
    from craps_course.teach import cluster

    return cluster


@pytest.fixture(scope="module")
def cluster(module, tmp_path_factory):
    cluster = Cluster(tmp_path_factory.mktemp("cluster"))
    try:
        cluster.open()
        cluster.add_worker()
        yield cluster
    finally:
        for process in cluster.started:
            cluster.kill(process)


def jobs_of(students):
    for student in students:
        yield Job(student.student_id, tuple((*file, 0) for file in student.files.items()))


def test_the_command_gives_what_one_machine_gives(cluster, solutions, tmp_path):
    written = write_class(make_class(3, seed=3), tmp_path / "class")
    grade = ["grade", str(written.path), "--unit", "craps", "--solutions", str(solutions), "--out"]
    before = cluster.copies_of_the_answers()
    assert main([*grade, str(tmp_path / "far"), "--scheduler", cluster.address]) == 0
    assert main([*grade, str(tmp_path / "near"), "--jobs", "1"]) == 0
    for name in ("results.json", "grades.csv", "feedback/s001.html"):
        assert (tmp_path / "far" / name).read_bytes() == (tmp_path / "near" / name).read_bytes()
    assert cluster.copies_of_the_answers() == before


def test_a_worker_killed_mid_run_loses_nothing(module, cluster, solutions, tmp_path):
    doomed = cluster.add_worker()
    with module.distributed.Client(cluster.address, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=120)
    students = make_class(24, seed=4)
    ours = shutil.copytree(solutions, tmp_path / "solutions")
    before = len(cluster.copies_of_the_answers())
    drawn = []

    def jobs():
        # The workers can then have the answers only from us, and not from a shared disk.
        shutil.rmtree(ours)
        for job in jobs_of(students):
            drawn.append(job)
            yield job

    outcomes = module.on_cluster(cluster.address)(Task("craps", ours, (3,)), jobs())
    graded = [next(outcomes)]
    assert len(drawn) == 2 * module.JOBS_PER_THREAD
    eventually(lambda: len(cluster.copies_of_the_answers()) == before + 2)
    graded += [next(outcomes) for _ in range(8)]
    family = [each for top in cluster.started for each in (top, *top.children())]
    sockets = [found for each in family for found in each.net_connections()]
    assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}
    cluster.kill(doomed)
    graded += outcomes
    found = [(each.student_id, each.record.score) for each in graded]
    assert sorted(found) == [
        (each.student_id, each.scores["first_roll_result"]) for each in students
    ]


def test_a_worker_with_other_grading_code_is_refused(module, cluster, solutions, monkeypatch):
    task = Task("craps", solutions)
    bundle = replace(module.Bundle.of(task), code="another release", key="another")
    monkeypatch.setattr(module.Bundle, "of", lambda task: bundle)
    with pytest.raises(CourseError, match="another version of craps-course"):
        list(module.on_cluster(cluster.address)(task, jobs_of(make_class(1))))


def test_no_workers_and_then_a_lost_scheduler_are_plain_errors(
    module, solutions, tmp_path, monkeypatch
):
    cluster, task = Cluster(tmp_path), Task("craps", solutions, (3,))
    try:
        cluster.open()
        execute = module.on_cluster(cluster.address)
        with monkeypatch.context() as patch, pytest.raises(CourseError, match="has no workers"):
            patch.setattr(module, "WAIT_FOR_A_WORKER_SECONDS", 0.2)
            list(execute(task, []))
        cluster.add_worker()
        monkeypatch.setattr(module, "CONNECT_SECONDS", 2)
        outcomes = execute(task, jobs_of(make_class(20)))
        next(outcomes)
        cluster.kill(cluster.scheduler)
        with pytest.raises(CourseError, match="Run the same command again"):
            list(outcomes)
    finally:
        for process in cluster.started:
            cluster.kill(process)


def test_an_address_where_nothing_listens_is_named(module, solutions, monkeypatch):
    monkeypatch.setattr(module, "CONNECT_SECONDS", 0.3)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        with pytest.raises(CourseError, match=f"No Dask scheduler answered at {address}"):
            list(module.on_cluster(address)(Task("craps", solutions), []))


def test_without_dask_it_says_what_to_install():
    code = "import sys; sys.modules['distributed'] = None; import craps_course.teach.cluster"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "CourseError: --scheduler needs Dask" in done.stderr


def test_a_misspelt_address_gets_one_line_and_no_traceback(module, solutions, tmp_path):
    written = write_class(make_class(1), tmp_path / "class")
    command = [sys.executable, "-m", "craps_course", "grade", written.path, "--unit", "craps"]
    options = [
        "--solutions",
        solutions,
        "--out",
        tmp_path / "out",
        "--scheduler",
        "tpc://127.0.0.1",
    ]
    done = subprocess.run([*command, *options], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "unknown address scheme 'tpc'" in done.stderr
