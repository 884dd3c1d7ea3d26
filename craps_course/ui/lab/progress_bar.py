"""A bar for long jobs. It appears only once there is a wait, and leaves when the job ends."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from IPython.display import DisplayHandle
from markupsafe import Markup


class _Bar:
    def __init__(self, label: str, total: int, delay: float) -> None:
        self.label, self.total = label, total
        self.due = time.monotonic() + delay
        self.handle: DisplayHandle | None = None

    def reach(self, done: int) -> None:
        if time.monotonic() < self.due:
            return
        self.due = time.monotonic() + 0.1
        text = f"{self.label}: {done:,} of {self.total:,}"
        bar = Markup(
            '<label><progress value="{}" max="{}" style="width:16em"></progress> {}</label>'
        )
        self.show(bar.format(done, self.total, text), text)

    def show(self, html: Markup, text: str) -> None:
        bundle = {"text/html": str(html), "text/plain": text}
        if self.handle is None:
            self.handle = DisplayHandle()
            self.handle.display(bundle, raw=True)
        else:
            self.handle.update(bundle, raw=True)


@contextmanager
def progress_bar(label: str, total: int, delay: float = 0.5) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with how much of `total` is done. `delay` is in seconds."""
    bar = _Bar(label, total, delay)
    try:
        yield bar.reach
    finally:
        if bar.handle is not None:
            bar.show(Markup(), "")
