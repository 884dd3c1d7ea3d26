"""How much room questions take on a printed page, in lines of code.

The sizes are those of `teach/templates/papers.css`.
"""

from math import ceil

from craps_course.questions.question import Question

ON_A_PAGE = 5
COLUMN = 70
"""The height of each of a page's two columns, on the shorter of Letter and A4."""
CODE_WIDTH, PROSE_WIDTH = 52, 54
PROSE_ROW = 1.3
SURROUND = 5
"""The heading, the answer's line and the gaps."""
SMALL_QUESTION = 16


def room(count: int, questions: list[Question]) -> int:
    """The height of the tallest next question that leaves space for the rest of `count`."""
    others = [*map(height, questions), *[SMALL_QUESTION] * (count - len(questions) - 1)]
    columns = 2 * ceil(count / ON_A_PAGE)
    return next((rows for rows in range(COLUMN, 0, -1) if _columns([*others, rows]) <= columns), 0)


def height(question: Question) -> int:
    code = sum(map(_code_rows, question.lines))
    prose = sum(ceil(len("".join(parts)) / PROSE_WIDTH) for parts in question.sentences)
    prose += question.changed is not None  # The changed line starts a row of its own.
    return ceil(code + prose * PROSE_ROW + SURROUND)


def _columns(heights: list[int]) -> int:
    """A paper has its shortest question first, and none is split."""
    columns = left = 0
    for rows in sorted(heights):
        if rows > left:
            columns, left = columns + 1, COLUMN
        left -= rows
    return columns


def _code_rows(line: str) -> int:
    """A long line goes on below its own indent, and loses some room where it is broken."""
    # A letter of Chinese or Japanese is as wide as two.
    width = len(line) + sum(character >= "\u2e80" for character in line)
    later_rows = max(10, CODE_WIDTH - 8 - (len(line) - len(line.lstrip())))
    return 1 if width <= CODE_WIDTH else 1 + ceil((width - CODE_WIDTH + 6) / later_rows)
