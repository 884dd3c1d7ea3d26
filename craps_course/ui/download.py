"""Hands a file to the browser. It travels inside the link, so no server is needed."""

import base64
import uuid
from html import escape

_PIXEL = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAAAAACH5BAEAAAAALAAAAAABAAEAAAIBRAA7"
# The page draws a widget again when it is reloaded, and that must not download an old file.
_DOWNLOAD_ONCE = (
    "const key = 'craps-course-' + this.dataset.press;"
    "if (!sessionStorage[key]) { sessionStorage[key] = 1; this.previousElementSibling.click(); }"
)


def download_link(name: str, data: bytes, mime: str, *, start: bool = True) -> str:
    """HTML for a widget. With `start`, the download begins as soon as the link is shown."""
    content, name = base64.b64encode(data).decode(), escape(name)
    link = f'<a download="{name}" href="data:{mime};base64,{content}">{name}</a>'
    press, script = uuid.uuid4().hex, escape(_DOWNLOAD_ONCE)
    starter = f'<img alt="" src="{_PIXEL}" data-press="{press}" onload="{script}">'
    return link + (starter if start else "")
