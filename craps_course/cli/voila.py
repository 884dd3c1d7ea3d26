"""Serves one dashboard as a page of its own, under Voilà."""

import argparse
import os
import secrets
import webbrowser
from importlib.resources import files
from pathlib import Path

from craps_course.errors import CourseError
from craps_course.kernel.page import Page
from craps_course.launch import (
    LOOPBACK,
    free_port,
    jupyter_environment,
    start_server,
    stopping,
    wait_until_listening,
    write_json,
)

TEMPLATE = "craps-course"
USUAL_PORT = 8866
NOTEBOOK = {
    "nbformat": 4,
    "nbformat_minor": 5,
    "metadata": {"kernelspec": {"name": "python3", "display_name": "Python", "language": "python"}},
    "cells": [
        {
            "id": "page",
            "cell_type": "code",
            "metadata": {},
            "execution_count": None,
            "outputs": [],
            "source": "from craps_course.kernel.page import resume\nresume()",
        }
    ],
}
# A page that is left asks for its kernel to be shut down, and must quote the _xsrf cookie to be
# heard. Tornado sets that cookie when `xsrf_token` is first read, which Voilà itself never does.
SET_XSRF_COOKIE = """\
def set_xsrf_cookie(handler, notebook, cwd):
    handler.xsrf_token

c.VoilaConfiguration.prelaunch_hook = set_xsrf_cookie
"""


def add_page_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="the same dice every time")
    parser.add_argument("--table", metavar="NAME", help="in blackjack, casino or duel")
    parser.add_argument("--dark", action="store_true", help="use the dark theme")
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    parser.add_argument("--port", type=int, metavar="N", help=f"default: {USUAL_PORT}, if free")


def serve(page: Page, options: argparse.Namespace) -> int:
    """Runs until Ctrl+C. Only this computer, and only with the printed token, can open the page."""
    port, token = free_port(options.port, USUAL_PORT), secrets.token_hex(24)
    with jupyter_environment() as environment:
        folder = Path(environment["JUPYTER_CONFIG_DIR"])
        notebook = _write_site(folder, page, port, token, options.dark)
        environment |= {**page.environment(), "IPYTHONDIR": str(folder / "ipython")}
        environment["JUPYTER_PATH"] += f"{os.pathsep}{folder}"
        server = start_server(["voila", str(notebook)], environment, notebook.parent)
        with stopping(server):
            wait_until_listening(server, port)
            address = f"http://{LOOPBACK}:{port}/?token={token}"
            print(f"The table is open at {address}\nPress Ctrl+C to close it.", flush=True)
            if not options.no_browser:
                webbrowser.open(address)
            if server.wait():
                raise CourseError("Voilà stopped unexpectedly. Its own message is above.")
    return 0


def _write_site(folder: Path, page: Page, port: int, token: str, dark: bool) -> Path:
    # The token goes in a private file, since other users can read a command line.
    server = {"ip": LOOPBACK, "port": port, "port_retries": 0, "token": token}
    pings = {"ws_ping_interval": 30_000, "ws_ping_timeout": 30_000}
    quiet = {"open_browser": False, "log_level": "ERROR", "tornado_settings": pings}
    kernel = {"IPKernelApp": {"log_level": "ERROR"}}
    write_json(folder / "ipython/profile_default/ipython_kernel_config.json", kernel)
    look = {"template": TEMPLATE, "theme": "dark" if dark else "light", "show_tracebacks": True}
    kernels = {"multi_kernel_manager_class": "craps_course.cli.kept_kernels.KeptKernels"}
    settings = {"Voila": server | quiet, "VoilaConfiguration": look | kernels}
    write_json(folder / "voila.json", settings)
    (folder / "voila.py").write_text(SET_XSRF_COOKIE, encoding="utf-8")
    template = folder / "voila/templates" / TEMPLATE
    write_json(template / "conf.json", {"base_template": "lab"})
    here = files("craps_course.ui.dashboard")
    (template / "index.html.j2").write_bytes((here / "page.html.j2").read_bytes())
    notebook = folder / "page" / f"{page.unit.title()}.ipynb"
    write_json(notebook, NOTEBOOK)
    return notebook
