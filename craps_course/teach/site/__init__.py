"""Builds the whole course as a static JupyterLite site."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION
from platformdirs import user_cache_path

from craps_course.catalog import load_unit, units_in
from craps_course.checking import Unit
from craps_course.teach.site.contents import lesson_files, package_files, refuse_leaks
from craps_course.teach.site.downloads import Downloads
from craps_course.teach.site.front import add_pages
from craps_course.teach.site.lite import KERNEL, build_lite, extension
from craps_course.teach.site.output import our_files, publish
from craps_course.teach.site.runtime import runtime_files


def build_site(
    out: Path, lessons: Path, solutions: Path | None, say: Callable[[str], None]
) -> list[Unit]:
    """Returns the units on the site. `out` is not touched until the whole site has been built."""
    our_files(out)
    notebooks, package = lesson_files(lessons), package_files()
    refuse_leaks(notebooks, package, solutions)
    names = [name for name in units_in(lessons) if any((lessons / name).glob("*.ipynb"))]
    units = [load_unit(name, lessons / name) for name in names]
    downloads = Downloads(user_cache_path("craps-course") / "site", say)
    runtime = runtime_files(downloads, PYODIDE_VERSION, extension(KERNEL), package)
    with tempfile.TemporaryDirectory(prefix="craps-course-") as scratch:
        built = build_lite(Path(scratch), notebooks, runtime)
        add_pages(built, units, notebooks.keys())
        publish(built, out)
    return units
