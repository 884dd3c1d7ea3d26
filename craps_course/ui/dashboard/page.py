"""Tells a dashboard whether it has a page of its own, from `play` or `demo`."""

import json
import os

VARIABLE = "CRAPS_COURSE_PAGE"


def on_own_page() -> bool:
    return VARIABLE in os.environ


def is_served() -> bool:
    """Whether the page comes from Voilà, and not from the site, where Python is in the browser."""
    return on_own_page() and "VOILA_APP_PORT" in os.environ


def on_projector() -> bool:
    """Whether `demo` is showing the page to a room, which must see no code."""
    return bool(json.loads(os.environ.get(VARIABLE, "{}")).get("projector"))
