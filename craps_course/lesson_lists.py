"""Reads and writes a choice of lessons, such as `1-3`."""

import re

from craps_course.errors import CourseError

_RANGE = re.compile(r"(\d{1,3})(?:\s*[-\N{EN DASH}]\s*(\d{1,3}))?")


def parse_lessons(text: str) -> tuple[int, ...]:
    """The numbers in text such as `1-3` or `1,4-5`."""
    numbers: set[int] = set()
    for span in text.split(","):
        found = _RANGE.fullmatch(span.strip())
        if found is None or int(found[1]) > int(found[2] or found[1]):
            raise CourseError(f'"{text}" is not a list of lessons, such as 2, 1-3 or 1,4-5.')
        numbers.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    return tuple(sorted(numbers))


def name_lessons(lessons: tuple[int, ...]) -> str:
    """The shortest text that `parse_lessons` reads as these."""
    firsts = [number for number in lessons if number - 1 not in lessons]
    lasts = [number for number in lessons if number + 1 not in lessons]
    return ",".join(f"{a}-{b}" if a < b else f"{a}" for a, b in zip(firsts, lasts, strict=True))


def lessons_in_words(lessons: tuple[int, ...]) -> str:
    return f"lesson{'s' * (len(lessons) != 1)} {name_lessons(lessons)}"
