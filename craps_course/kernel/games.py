"""Finds the running unit's pictures and dashboard."""

import difflib
import importlib
import inspect
from dataclasses import dataclass
from typing import Any

from craps_course.errors import CourseError
from craps_course.harness import Request
from craps_course.kernel import autograde
from craps_course.ui.cards import kindly, notice, show
from craps_course.ui.notebook.session import Session, current

# A reopened notebook has lost its widgets, and JupyterLab would put an error in their place.
_HIDE_LOST_WIDGET = (
    '<style class="cc-widget-next">.jp-OutputArea-child:has(.cc-widget-next) + .jp-OutputArea-child'
    " .jp-OutputArea-output:not(:has(*)) { display: none; }</style>"
)


@dataclass(frozen=True, repr=False)
class _Markup:
    text: str
    html: str

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return self.html


@kindly
def picture(name: str = "", *args: object) -> None:
    """Draw one of the unit's pictures."""
    unit = current().unit.name
    pictures = importlib.import_module(f"craps_course.units.{unit}.pictures").PICTURES
    if not isinstance(name, str) or name not in pictures:
        close = difflib.get_close_matches(str(name), pictures, n=1)
        guess = f'Did you mean "{close[0]}"?' if close else f"There are: {', '.join(pictures)}."
        raise CourseError(f'There is no picture "{name}". {guess}')
    try:
        svg = pictures[name](*args)
    except (TypeError, ValueError, LookupError):
        wanted = ", ".join(inspect.signature(pictures[name]).parameters) or "only its name"
        raise CourseError(f'The picture "{name}" cannot show that. It takes: {wanted}.') from None
    # Inline, and not as an image, so that it can take the theme's colours.
    show(_Markup(f"[Picture: {name}]", f'<div class="mathjax_ignore tex2jax_ignore">{svg}</div>'))


@kindly
def dashboard(table: str | None = None, *, seed: int | None = None) -> None:
    """Play through your own functions: the whole game, or a lesson's small table."""
    session = current()
    if autograde.mode():
        show(notice("The table is left out while a notebook is being marked.", tone="quiet"))
    else:
        show(_table(session, table, extras=True, seed=seed))


@kindly
def hand_in() -> Any:
    """Pack your saved notebooks for handing in."""
    if autograde.mode():
        return show(notice("Nothing is packed while a notebook is being marked.", tone="quiet"))
    return importlib.import_module("craps_course.ui.notebook.hand_in").hand_in()


def offer_replay(session: Session, example: Request, extras: bool) -> None:
    """Under a failed sitting, a button that opens it in the dashboard."""
    if example.function != "main":
        return
    import ipywidgets  # Slow to import, and no other check needs it.

    button = ipywidgets.Button(description="Replay this sitting at the table")
    button.layout.width = "auto"
    box = ipywidgets.VBox([ipywidgets.HBox([button])])

    def replay(_: object) -> None:
        box.children = [_table(session, None, extras=extras, replay=example)]

    button.on_click(replay)
    show(_Markup("", _HIDE_LOST_WIDGET))
    show(box)


def _table(session: Session, table: str | None, *, extras: bool, **options: Any) -> Any:
    module = importlib.import_module(f"craps_course.units.{session.unit.name}.view")
    return module.dashboard(table, lambda: session.work(extras=extras), **options)
