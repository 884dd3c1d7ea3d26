"""Builds the whole course as a static JupyterLite site."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION
from platformdirs import user_cache_path

from craps_course.checking import Unit
from craps_course.teach.site.archives import write_files
from craps_course.teach.site.contents import package_files, read_course, refuse_leaks
from craps_course.teach.site.downloads import Downloads
from craps_course.teach.site.front import add_pages
from craps_course.teach.site.lite import KERNEL, build_lite, extension
from craps_course.teach.site.output import our_files, publish
from craps_course.teach.site.runtime import runtime_files


def build_site(
    out: Path, lessons: Path, solutions: Path | None, say: Callable[[str], None], title: str = ""
) -> list[Unit]:
    """Returns the units on the site. `out` is not touched until the whole site has been built."""
    our_files(out)
    course, package = read_course(lessons, title), package_files()
    refuse_leaks(course.files, package, solutions)
    downloads = Downloads(user_cache_path("craps-course") / "site", say)
    runtime = runtime_files(downloads, PYODIDE_VERSION, extension(KERNEL), package)
    with tempfile.TemporaryDirectory(prefix="craps-course-") as scratch:
        built = build_lite(Path(scratch), course.title, course.stamped())
        write_files(built / "python", runtime)
        add_pages(built, course, runtime)
        publish(built, out)
    return course.units
