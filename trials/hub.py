"""A student's visit to a real JupyterHub: pull the lessons, answer one, hand in, pull again.

It needs git, Chromium and `configurable-http-proxy` on the PATH, and listens only on loopback.

    python3 -m venv ../hub && ../hub/bin/pip install ".[test]" jupyterhub nbgitpuller
    ../hub/bin/python -m trials.hub
"""

import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlencode

from playwright.sync_api import Page, expect, sync_playwright

from craps_course.launch import LOOPBACK, free_port, stopping, wait_until_listening, write_json
from tests.browser.conftest import QUIET, WAIT_MS, Notebook

ROOT = Path(__file__).parent.parent
LESSON = "craps/02_dice.ipynb"
ANSWER = "def calculate_sum_dice(a, b):\n    return a + b  # mine"


def commit(repository: Path, message: str) -> None:
    who = ["-c", "user.name=trial", "-c", "user.email=trial@example.com"]
    for command in (["init", "-qb", "main"], ["add", "-A"], [*who, "commit", "-qm", message]):
        subprocess.run(["git", *command], cwd=repository, check=True)


def documented_settings(folder: Path) -> None:
    """Write each file that docs/platforms.md gives for a hub."""
    blocks = (ROOT / "docs/platforms.md").read_text("utf-8").split("```json\n")
    for before, block in pairwise(blocks):
        name = before.rsplit("`", 2)[1]
        write_json(folder / name, json.loads(block.partition("```")[0]))


@contextmanager
def hub(folder: Path, password: str) -> Iterator[str]:
    port, api, proxy_api = (free_port(None) for _ in range(3))
    address = f"http://{LOOPBACK}:{port}"
    documented_settings(folder / "etc")
    settings = {
        "JupyterHub": {
            "bind_url": address,
            "hub_bind_url": f"http://{LOOPBACK}:{api}",
            "authenticator_class": "dummy",
            "spawner_class": "simple",
            "log_level": "WARN",
        },
        "ConfigurableHTTPProxy": {"api_url": f"http://{LOOPBACK}:{proxy_api}"},
        "DummyAuthenticator": {"password": password, "allow_all": True},
        "SimpleLocalProcessSpawner": {
            "home_dir_template": f"{folder}/{{username}}",
            "args": ["--allow-root", "--log-level=WARN"],
            "environment": {"JUPYTER_CONFIG_PATH": str(folder / "etc")},
            "http_timeout": 180,
        },
    }
    write_json(folder / "hub.json", settings)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    command = [sys.executable, "-m", "jupyterhub", "-f", "hub.json"]
    server = subprocess.Popen(command, cwd=folder, env=os.environ | {"PATH": path})
    with stopping(server):
        wait_until_listening(server, api)
        wait_until_listening(server, port)
        yield address


def visit(page: Page, address: str, folder: Path, password: str) -> None:
    repository, home = folder / "course", folder / "s001"
    query = {"repo": repository.as_uri(), "branch": "main", "urlpath": f"lab/tree/course/{LESSON}"}
    link = f"{address}/hub/user-redirect/git-pull?{urlencode(query)}"
    page.goto(link)
    page.get_by_label("Username").fill("s001")
    page.get_by_label("Password").fill(password)
    page.get_by_label("Password").press("Enter")
    page.wait_for_url("**/lab/**")

    lab = SimpleNamespace(folder=home / "course", url=lambda _: link)
    lesson = Notebook(page, lab, LESSON)
    expect(lesson.run("set-up")).to_contain_text("Ready")
    expect(lesson.cell("set-up").locator(".cm-lineNumbers")).to_be_visible()
    expect(page.get_by_role("menuitem", name="Nbgrader")).to_have_count(0)
    for tool in ("formgrader", "assignments", "voila"):
        assert page.request.get(f"{address}/user/s001/{tool}").status == 404, tool
    lesson.run("answer-calculate_sum_dice", ANSWER)
    expect(lesson.run("check-calculate_sum_dice")).to_contain_text("Passed")
    buttons = lesson.add("hand-in", "hand_in()", below="set-up")
    lesson.save()
    with page.expect_download() as download:
        buttons.get_by_role("button", name="Download my work to hand in").click()
    with zipfile.ZipFile(download.value.path()) as packed:
        assert b"# mine" in packed.read(LESSON)
    page.screenshot(path=Path(tempfile.gettempdir(), "hub-trial.png"))
    print("Pulled the lessons, passed a check and handed in.")

    lesson.save()
    corrected = repository / LESSON
    corrected.write_bytes(corrected.read_bytes().replace(b'"# 2. ', b'"# Corrected 2. ', 1))
    commit(repository, "Correct a title")
    page.on("dialog", lambda dialog: dialog.accept())
    Notebook(page, lab, LESSON)
    merged = json.dumps(json.loads(lesson.path.read_bytes()))
    assert "# mine" in merged and "# Corrected" in merged
    print("A second pull brought a correction and kept the answer.")


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, password = Path(name), secrets.token_hex(16)
        shutil.copytree(ROOT / "lessons/craps", folder / "course/craps")
        commit(folder / "course", "Add the lessons")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page(viewport={"width": 1280, "height": 1000})
        page.set_default_timeout(WAIT_MS)
        expect.set_options(timeout=WAIT_MS)
        with hub(folder, password) as address:
            visit(page, address, folder, password)


if __name__ == "__main__":
    main()
