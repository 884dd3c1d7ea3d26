"""Grades on a Dask cluster. Its workers only mark: the records come back here to be written."""

import gc
import hashlib
import multiprocessing.util
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from craps_course.errors import CourseError
from craps_course.teach.bundling import answer_files
from craps_course.teach.grade.pool import Worker
from craps_course.teach.grade.submission import ungraded
from craps_course.teach.grade.task import Executor, Job, Outcome, Task, code_version
from craps_course.teach.grade.writing import write_file

try:
    import distributed
except ImportError:
    raise CourseError(
        '--scheduler needs Dask. In the course\'s folder, run: pip install ".[cluster]"'
    ) from None

CONNECT_SECONDS = 10
WAIT_FOR_A_WORKER_SECONDS = 60
JOBS_PER_THREAD = 3
"""Enough to keep a worker busy while results travel, and few enough to hold in memory."""


@dataclass(frozen=True)
class Bundle:
    """What a worker needs besides a job. It is sent once, and spares the workers a shared disk."""

    task: Task
    answers: dict[str, bytes]
    code: str
    key: str

    @classmethod
    def of(cls, task: Task) -> "Bundle":
        answers = answer_files(task.solutions, task.unit)
        # A path of this machine's means nothing on another, and may not even load there.
        task = replace(task, solutions=None, private=())  # type: ignore[arg-type]
        code = code_version()
        key = hashlib.sha256(ascii((task, answers, code)).encode()).hexdigest()
        return cls(task, answers, code, key)


def on_cluster(address: str) -> Executor:
    """An executor that uses the Dask scheduler at this address."""
    return partial(_execute, address)


def _execute(address: str, task: Task, jobs: Iterable[Job]) -> Iterator[Outcome]:
    bundle = Bundle.of(task)
    with _connect(address) as client:
        try:
            yield from _share_out(client, task, bundle, iter(jobs))
        except CourseError:
            raise
        except Exception as error:
            # Dask has no one kind of error for a lost scheduler or a worker that lacks our package.
            raise CourseError(
                f"Grading on the cluster stopped with {type(error).__name__}: {error}\n"
                "What was graded is kept. Run the same command again to finish."
            ) from None
        finally:
            if client.status == "running":
                with suppress(Exception):
                    client.run(_clear_away, bundle.key, on_error="ignore")


def _connect(address: str) -> Any:
    client = _client(address)
    try:
        client.wait_for_workers(1, timeout=WAIT_FOR_A_WORKER_SECONDS)
    except TimeoutError:
        client.close()
        raise CourseError(f"The scheduler at {address} has no workers.") from None
    return client


def _client(address: str) -> Any:
    if not address.strip():
        raise CourseError("--scheduler needs an address, such as tcp://127.0.0.1:8786.")
    try:
        return distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        cause = str(error)
    # Left until Python exits, the half-made client would wait, then print a traceback.
    gc.collect()
    raise CourseError(f"No Dask scheduler answered at {address}: {cause}")


def _share_out(client: Any, task: Task, bundle: Bundle, jobs: Iterator[Job]) -> Iterator[Outcome]:
    # As a task and not scattered data, it can be made again if the workers that hold it die.
    shared = client.submit(_delivered, bundle, pure=False)
    pending = distributed.as_completed(loop=client.loop)
    students: dict[str, str] = {}
    while True:
        room = JOBS_PER_THREAD * max(1, sum(client.nthreads().values())) - len(students)
        for job in islice(jobs, max(0, room)):
            future = client.submit(_grade, shared, job, pure=False)
            students[future.key] = job.student_id
            pending.add(future)
        if not students:
            return
        for future in pending.next_batch():
            yield _outcome(future, students.pop(future.key), task)


def _outcome(future: Any, student_id: str, task: Task) -> Outcome:
    try:
        outcome: Outcome = future.result()
    except distributed.KilledWorker:
        cause = "Each worker that was grading this submission was lost."
        return Outcome(student_id, ungraded(student_id, task.exercises(task.load_unit()), cause))
    return outcome


# What follows runs on the cluster's workers.

_idle: dict[str, SimpleQueue[tuple[Worker, ExitStack]]] = {}
"""Warm grading processes between jobs, by their bundle's key."""


def _delivered(bundle: Bundle) -> Bundle:
    return bundle


def _grade(bundle: Bundle, job: Job) -> Outcome:
    idle = _idle.setdefault(bundle.key, SimpleQueue())
    try:
        worker, closing = idle.get_nowait()
    except Empty:
        worker, closing = _start(bundle)
    with closing:
        outcome = worker.grade(job)
        # If the run ended meanwhile, nobody would come back to close this.
        if _idle.get(bundle.key) is idle:
            idle.put((worker, closing.pop_all()))
    return outcome


def _start(bundle: Bundle) -> tuple[Worker, ExitStack]:
    here = distributed.get_worker()
    if bundle.code != code_version():
        raise CourseError(
            f"The worker at {here.address} has another version of craps-course or of Python, "
            "and could give other marks. Install the same on every machine."
        )
    # Dask starts its workers as daemons, which may have no children. Ours end when it does.
    multiprocessing.current_process().daemon = False
    multiprocessing.util.Finalize(None, _clear_away, [bundle.key], exitpriority=0)
    with ExitStack() as closing:
        folder = Path(closing.enter_context(tempfile.TemporaryDirectory(dir=here.local_directory)))
        for name, content in bundle.answers.items():
            write_file(folder / name, content)
        worker = closing.enter_context(Worker(replace(bundle.task, solutions=folder)))
        return worker, closing.pop_all()


def _clear_away(key: str) -> None:
    """End a run's grading processes and delete its copies of the answers."""
    idle = _idle.pop(key, SimpleQueue())
    with suppress(Empty):
        while True:
            idle.get_nowait()[1].close()
