"""Our own pages: the front page, a page for each game, and what they add to JupyterLite's."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from craps_course.catalog import BUILT_IN
from craps_course.checking import Unit
from craps_course.errors import CourseError
from craps_course.teach.site.archives import fingerprint
from craps_course.teach.site.contents import Course
from craps_course.teach.site.lite import KERNEL
from craps_course.teach.site.runtime import LIBRARY, PACKAGES

PAGES = Path(__file__).with_name("pages")
_LITE_STARTS = "await import("
_UNKNOWN_LITE = "This JupyterLite is not one that we know. Install the site extra again."


def add_pages(built: Path, course: Course, runtime: Mapping[str, bytes]) -> None:
    pages = Environment(loader=FileSystemLoader(PAGES), autoescape=True, undefined=StrictUndefined)
    assets = {path.name: path.read_bytes() for path in PAGES.iterdir() if path.suffix != ".html"}
    about = _description(course, runtime)
    assets["course.json"] = json.dumps(about).encode()
    assets["kernel-worker.js"] = _kernel_import(built).encode() + assets["kernel-worker.js"]
    (built / "course").mkdir()
    for name, data in assets.items():
        (built / "course" / name).write_bytes(data)
    ours = any(unit.name in BUILT_IN for unit in course.units)
    front = pages.get_template("index.html").render(course=course, build=about["build"], ours=ours)
    (built / "index.html").write_text(front, "utf-8")
    for unit in course.units:
        page = pages.get_template("play.html").render(unit=unit, console=_console(unit))
        (built / f"play-{unit.name}.html").write_text(page, "utf-8")
    start = "await (await import('../course/start.js')).ready;\n"
    style = '<link rel="stylesheet" href="../course/{}.css">'
    _insert(built / "lab", _LITE_STARTS, start + "await import('../course/lab.js');\n")
    _insert(built / "lab", "</head>", style.format("work"))
    _insert(built / "lab", "</body>", pages.get_template("loading.html").render(course=course))
    _insert(built / "repl", _LITE_STARTS, start)
    _insert(built / "repl", "</head>", style.format("work") + style.format("table"))
    # Without it, GitHub Pages leaves out files whose names start with an underscore.
    (built / ".nojekyll").touch()


def _description(course: Course, runtime: Mapping[str, bytes]) -> dict[str, Any]:
    """What the scripts need to know of this build."""
    library, packages = (f"python/{n}?{fingerprint(runtime[n])}" for n in (LIBRARY, PACKAGES))
    return {
        "build": fingerprint(json.dumps([course.title, *course.lessons]).encode()),
        "python": {"library": library, "packages": packages},
        "files": {path: fingerprint(data) for path, data in course.files.items()},
        "lessons": {
            path: {"unit": unit.name, "title": f"{unit.title}, {lesson.title}"}
            for path, (unit, lesson) in course.lessons.items()
        },
    }


def _kernel_import(built: Path) -> str:
    workers = list(built.glob(f"extensions/{KERNEL}/static/comlink.worker.*.js"))
    if len(workers) != 1:
        raise CourseError(_UNKNOWN_LITE)
    return f'import "../{workers[0].relative_to(built).as_posix()}";\n'


def _console(unit: Unit) -> str:
    """The address of a console that runs one hidden line, which shows the unit's dashboard."""
    code = f"from craps_course.kernel.page import play_on_site; play_on_site({unit.name!r})"
    options = {"kernel": "python", "hideCodeInput": 1, "showBanner": 0, "code": code}
    return f"repl/index.html?{urlencode(options, quote_via=quote)}"


def _insert(app: Path, before: str, text: str) -> None:
    page = (app / "index.html").read_text("utf-8")
    if page.count(before) != 1:
        raise CourseError(_UNKNOWN_LITE)
    (app / "index.html").write_text(page.replace(before, text + before), "utf-8")
