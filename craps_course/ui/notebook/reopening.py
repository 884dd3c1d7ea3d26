"""A widget lives only as long as its kernel. This is what a reopened notebook shows instead."""

from typing import Any

from markupsafe import Markup

from craps_course.ui.messages import Html, notice, show

# An output has both classes only when it holds JupyterLab's error in place of a widget.
_LOST = ".jp-OutputArea-output.jupyter-widgets"
_NOTE = Markup(
    "<style>"
    ".cc-reopened { display: none; }"
    f".jp-OutputArea:has({_LOST}, .jupyter-widgets-disconnected) .cc-reopened {{ display: block; }}"
    f".jp-OutputArea:has(.cc-reopened) {_LOST} {{ display: none; }}"
    "</style>"
)


def with_reopening_note(widget: Any, purpose: str) -> Any:
    """The widget, to be shown next. `purpose` ends the note, as in "to open the table"."""
    words = notice(f"Run the set-up cell at the top, then this cell, {purpose}.", tone="quiet")
    show(Html("", _NOTE + Markup('<div class="cc-reopened">{}</div>').format(words)))
    # An untrusted notebook shows the note without its style, and then a widget's plain form.
    bundle = {**widget._repr_mimebundle_(), "text/plain": ""}
    widget._repr_mimebundle_ = lambda **_: bundle
    return widget
