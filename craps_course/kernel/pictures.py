"""`picture`: draws one of the running unit's pictures."""

import difflib
import inspect

from markupsafe import Markup

from craps_course.errors import CourseError
from craps_course.ui.messages import NO_MATHS, Html, show, shows_errors
from craps_course.ui.notebook.session import current


@shows_errors
def picture(name: str = "", *args: object) -> None:
    """Draw one of the unit's pictures."""
    pictures = current().unit.pictures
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
    # It is the unit's own code that drew it, so its markup is trusted even as a plain str.
    html = Markup('<div class="{}">{}</div>').format(NO_MATHS, Markup(svg))
    show(Html(f"[Picture: {name}]", html))
