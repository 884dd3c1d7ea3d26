"""The one error that is shown to users without a traceback."""


class CourseError(Exception):
    """A wrong call or unusable input. The message names the cause."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback through our code.
        return [str(self)]
