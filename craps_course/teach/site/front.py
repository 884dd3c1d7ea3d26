"""Our own pages: the front page, a page for each game, and what they add to JupyterLite's."""

from collections.abc import Collection, Sequence
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote, urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined

from craps_course.checking import Unit
from craps_course.errors import CourseError

_ASSETS = ("site.css", "table.css", "start.js", "links.js", "play.js", "icon.svg")
_LITE_STARTS = "await import("


def add_pages(built: Path, units: Sequence[Unit], files_given: Collection[str]) -> None:
    pages = Environment(
        loader=PackageLoader(__package__, "pages"), autoescape=True, undefined=StrictUndefined
    )
    (built / "course").mkdir()
    for name in _ASSETS:
        (built / "course" / name).write_bytes((files(__package__) / "pages" / name).read_bytes())
    front = pages.get_template("index.html").render(units=units, files=files_given)
    (built / "index.html").write_text(front, "utf-8")
    for unit in units:
        page = pages.get_template("play.html").render(unit=unit, console=_console(unit))
        (built / f"play-{unit.name}.html").write_text(page, "utf-8")
    start = "await (await import('../course/start.js')).ready;\n"
    _insert(built / "lab", _LITE_STARTS, start + "await import('../course/links.js');\n")
    _insert(built / "repl", _LITE_STARTS, start)
    _insert(built / "repl", "</head>", '<link rel="stylesheet" href="../course/table.css">')
    # Without it, GitHub Pages leaves out files whose names start with an underscore.
    (built / ".nojekyll").touch()


def _console(unit: Unit) -> str:
    """The address of a console that runs one hidden line, which shows the unit's dashboard."""
    code = f"from craps_course.kernel.page import play_on_site; play_on_site({unit.name!r})"
    options = {"kernel": "python", "hideCodeInput": 1, "showBanner": 0, "code": code}
    return f"repl/index.html?{urlencode(options, quote_via=quote)}"


def _insert(app: Path, before: str, text: str) -> None:
    page = (app / "index.html").read_text("utf-8")
    if page.count(before) != 1:
        raise CourseError("This JupyterLite is not one that we know. Install the site extra again.")
    (app / "index.html").write_text(page.replace(before, text + before), "utf-8")
