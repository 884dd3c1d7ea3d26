"""What is handed to a class holds no answer, and works far from the checkout."""

import json
import os
import re
import shutil
import site
import subprocess
import sys
import tarfile
import urllib.request
import venv
import zipfile
from pathlib import Path

import pytest

from craps_course.catalog import load_unit, unit_names
from craps_course.teach.build.leaks import find_leaks, secrets_of

pytestmark = pytest.mark.slow


def run(*command, cwd, status=0, env=None):
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def repository(solutions, tmp_path_factory):
    """The working tree, answers and all, as a repository of its own."""
    root = tmp_path_factory.mktemp("repository")
    for name in ("craps_course", "lessons", "solutions", "tests"):
        ignore = shutil.ignore_patterns("__pycache__")
        shutil.copytree(solutions.parent / name, root / name, ignore=ignore)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(solutions.parent / name, root)
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for step in ("init", "add .", "commit --no-gpg-sign -m Test"):
        run(*git, *step.split(), cwd=root)
    return root


@pytest.fixture(scope="module")
def dist(repository, tmp_path_factory):
    """The sdist, and the wheel that is built from it."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, cwd=repository)
    return folder


def wheel_files(dist):
    with zipfile.ZipFile(next(dist.glob("*.whl"))) as wheel:
        return {name: wheel.read(name) for name in wheel.namelist()}


def sdist_files(dist):
    with tarfile.open(next(dist.glob("*.tar.gz"))) as sdist:
        return {each.name: sdist.extractfile(each).read() for each in sdist if each.isfile()}


@pytest.mark.parametrize("read", [wheel_files, sdist_files])
def test_the_archive_holds_every_lesson_and_no_answer(read, dist, solutions):
    files = read(dist)
    assert [name for name in files if {"solutions", "tests"} & set(name.split("/"))] == []
    for unit in map(load_unit, unit_names()):
        for lesson in unit.lessons:
            assert any(name.endswith(f"lessons/{unit.name}/{lesson.file}") for name in files)
    secrets = [secret for name in unit_names() for secret in secrets_of(solutions, name)]
    assert find_leaks(secrets, files) == []
    assert [name for name in files if name.endswith(("answers.json", "accounts.toml"))] == []
    assert sum(name.endswith("outlines.toml") for name in files) == len(unit_names())


def install(requirement, folder):
    """A new environment that borrows our dependencies, but not our editable package."""
    venv.create(folder, symlinks=True)
    packages = next(folder.glob("lib/python*/site-packages"))
    (packages / "dependencies.pth").write_text("\n".join(site.getsitepackages()))
    for shared in ("share", "etc"):  # JupyterLab's own pages and settings.
        (folder / shared).symlink_to(Path(sys.prefix, shared))
    python = folder / "bin/python"
    offline = ("--no-deps", "--no-build-isolation", "--no-index", "--ignore-installed")
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        *offline,
        requirement,
        cwd=folder,
    )
    where = run(python, "-c", "import craps_course; print(craps_course.__file__)", cwd=folder)
    assert Path(where.strip()).is_relative_to(packages)
    return folder / "bin/craps-course"


def start_and_fetch_the_first_lesson(command, cwd, env):
    arguments = [command, "start", "work", "--no-browser", "--port", "0"]
    with subprocess.Popen(arguments, cwd=cwd, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            addresses = (re.search(r"http://127\.0\.0\.1:\S+", line) for line in server.stdout)
            address = next(filter(None, addresses))[0].replace("/lab/tree/", "/api/contents/")
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(address, timeout=120) as reply:
                return json.load(reply)
        finally:
            server.terminate()


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_course_starts_checks_exports_and_grades(source, request, solutions, tmp_path):
    if source == "wheel":
        requirement = next(request.getfixturevalue("dist").glob("*.whl"))
    else:
        requirement = f"git+{request.getfixturevalue('repository').as_uri()}"
    command = install(requirement, tmp_path / "venv")
    unactivated = {"PATH": os.defpath, "HOME": str(tmp_path)}

    def course(line, *more, status=0):
        return run(command, *line.split(), *more, cwd=tmp_path, status=status, env=unactivated)

    assert start_and_fetch_the_first_lesson(command, tmp_path, unactivated)["type"] == "notebook"
    assert "0 of 11" in course("check work --unit craps", status=1)
    course("export craps -o class/s001.py --from", solutions / "craps")
    assert "11 of 11" in course("check class/s001.py")
    assert "needs the answers" in course("grade class --unit craps --out graded", status=2)
    course("grade class --unit craps --out graded --solutions", solutions)
    results = json.loads((tmp_path / "graded/results.json").read_text("utf-8"))
    assert results["students"]["s001"]["score"] == 100
