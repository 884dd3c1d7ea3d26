"""Builds a dashboard's HTML. Whatever is not already `Markup` is shown as text."""

import re
from collections.abc import Iterable
from typing import Any

import ipywidgets as widgets
import traitlets
from markupsafe import Markup, escape

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")


def html(template: str, *values: object) -> Markup:
    """The template with each value escaped into its `{}`."""
    return Markup(template).format(*values)


def joined(parts: Iterable[str]) -> Markup:
    return Markup().join(parts)


def printable(content: str) -> Markup:
    """Escaped, and without terminal colour codes or characters that cannot be sent as UTF-8."""
    return Markup(_COLOUR_CODE.sub("", escape(content)).encode(errors="replace").decode())


class Panel(widgets.HTML):  # type: ignore[misc]
    """An HTML widget that escapes its value, unless that is `Markup`."""

    @traitlets.validate("value")
    def _printable(self, proposal: Any) -> Markup:
        return printable(proposal["value"])
