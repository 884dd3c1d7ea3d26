"""Hands a file to the browser. It travels inside the link, so no server is needed."""

import base64
import uuid

from markupsafe import Markup

_PIXEL = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAAAAACH5BAEAAAAALAAAAAABAAEAAAIBRAA7"
# The page draws a widget again when it is reloaded, and that must not download an old file.
_DOWNLOAD_ONCE = (
    "const key = 'craps-course-' + this.dataset.press;"
    "if (!sessionStorage[key]) { sessionStorage[key] = 1; this.previousElementSibling.click(); }"
)


def download_link(name: str, data: bytes, mime: str, *, start: bool = True) -> Markup:
    """HTML for a widget. With `start`, the download begins as soon as the link is shown."""
    link = Markup('<a download="{0}" href="data:{1};base64,{2}">{0}</a>').format(
        name, mime, base64.b64encode(data).decode()
    )
    starter = Markup('<img alt="" src="{}" data-press="{}" onload="{}">')
    return link + starter.format(_PIXEL, uuid.uuid4().hex, _DOWNLOAD_ONCE) if start else link
