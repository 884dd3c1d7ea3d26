"""Calls an instructor's `draw`, and turns what it gives into an image or a note of its fault."""

import inspect
import linecache
import traceback
from collections.abc import Callable
from xml.etree import ElementTree

from markupsafe import Markup

from craps_course.checking import Figure
from craps_course.harness import Crash, Place
from craps_course.harness.values import describe
from craps_course.play.game_state import GameState
from craps_course.ui.dashboard import panels

Draw = Callable[[GameState], str]
_SVG = "http://www.w3.org/2000/svg"


def picture(draw: Draw, state: GameState) -> str:
    """The table as HTML. It is an `img`, so nothing that a student's values put in it can run."""
    try:
        figure = _figure(draw(state))
    except (Exception, SystemExit) as error:
        return _fault(draw, error)
    return Markup('<img class="ct-picture" src="{}" alt="{}">').format(figure.address, figure.label)


def _figure(svg: object) -> Figure:
    if not isinstance(svg, str):
        raise TypeError(f"draw must return SVG text, not {describe(svg, 60)}")
    try:
        root = ElementTree.fromstring(svg.strip().encode(errors="replace"))
    except ElementTree.ParseError as error:
        raise ValueError(f"draw returned text that is not valid SVG ({error})") from None
    if root.tag == "svg":
        # A page forgives a missing namespace, but an image without one is blank.
        root.set("xmlns", _SVG)
        svg = ElementTree.tostring(root, encoding="unicode")
    elif root.tag != f"{{{_SVG}}}svg":
        raise ValueError(f"draw must return an <svg> element, not <{root.tag}>")
    words = ". ".join("".join(text.itertext()) for text in root.iterfind(".//{*}text"))
    return Figure(root.findtext("{*}title") or words or "The table", svg.strip())


def _fault(draw: Draw, error: BaseException) -> str:
    place = _place(draw, error)
    return panels.note(
        "The table could not be drawn.",
        Crash(type(error).__name__, str(error)[:300]).text,
        "The fault is in the unit's own drawing code. You can play on without the picture.",
        place,
        place and linecache.getline(*place),
    )


def _place(draw: Draw, error: BaseException) -> Place | None:
    """The last line that ran in the instructor's file, or the `def` of a `draw` that returned."""
    lines = [
        Place(frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename != __file__
    ]
    if lines:
        return [place for place in lines if place.origin == lines[0].origin][-1]
    if inspect.isfunction(draw):
        return Place(draw.__code__.co_filename, draw.__code__.co_firstlineno)
    return None
