"""The player's controls: one box and two buttons, relabelled for each question.

They are never replaced, hidden or disabled, because any of those would drop the keyboard's focus.
"""

import asyncio
import re
from collections.abc import Callable
from typing import Any, NamedTuple

import ipywidgets as widgets

SETTLE_SECONDS = 0.06
_AMOUNT = re.compile(r"[-+]?\d{1,60}")


class Choice(NamedTuple):
    label: str
    act: Callable[[], object]


def button(label: str, act: Callable[[], object], style: str, tooltip: str = "") -> widgets.Button:
    made = widgets.Button(description=label, tooltip=tooltip)
    made.add_class(style)
    made.on_click(lambda _: act())
    return made


class Controls:
    def __init__(self) -> None:
        idle = Choice("", lambda: None)
        self._choices = idle, idle
        self._entered: asyncio.TimerHandle | None = None
        self._takes_text = False
        # Updates sent key by key are queued in the browser, where Enter can overtake them.
        self.box = widgets.Text(description="Your answer", continuous_update=False)
        self.box.add_class("ct-answer")
        self.box.on_msg(self._on_message)
        self.box.observe(self._on_text, "value")
        self.first = button("", lambda: self._choices[0].act(), "ct-first")
        self.second = button("", lambda: self._choices[1].act(), "ct-second")
        self.widget = widgets.HBox([self.box, self.first, self.second])
        self.widget.add_class("ct-controls")

    def offer(
        self, first: Choice, second: Choice, placeholder: str = "", takes_text: bool = False
    ) -> None:
        """Enter in the box does the same as the first button."""
        self._choices, self._takes_text = (first, second), takes_text
        self.first.description, self.second.description = first.label, second.label
        self.box.placeholder = placeholder

    def chip(self, label: str, value: int, style: str) -> widgets.Button:
        """A button that adds its value to the amount in the box."""

        def add() -> None:
            typed = self.box.value.strip()
            self.box.value = str(value + (int(typed) if _AMOUNT.fullmatch(typed) else 0))

        return button(label, add, style, f"Add {label}").add_class(f"{style}-{value}")

    def take(self) -> str:
        """What is in the box, exactly as typed. The box is left empty."""
        text: str = self.box.value
        self.box.value = ""
        return text

    def _on_message(self, _box: object, content: dict[str, Any], _buffers: object) -> None:
        if content.get("event") != "submit":
            return
        self._finish_entering()
        loop = _running_loop()
        if loop is None or not self._takes_text:
            self._choices[0].act()
        else:
            # The browser reports Enter first, and the new text, if there is any, just after.
            self._entered = loop.call_later(SETTLE_SECONDS, self._finish_entering)

    def _on_text(self, _change: object) -> None:
        if self._entered is not None and (loop := _running_loop()):
            # A widget ignores being emptied while it is still taking in the browser's text.
            self._entered.cancel()
            self._entered = loop.call_later(0, self._finish_entering)

    def _finish_entering(self) -> None:
        if self._entered is not None:
            self._entered.cancel()
            self._entered = None
            self._choices[0].act()


def _running_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None
