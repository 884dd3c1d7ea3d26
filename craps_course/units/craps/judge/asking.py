"""Checks a function that asks one question, whatever its wording and wherever it pauses."""

from typing import Any

from craps_course.checking import Subject, Trial


def answered(subject: Subject, answer: str, *args: Any) -> Trial:
    """A run that types the answer, and presses Enter at any pause before or after it."""
    plain = subject(*args, typed=[answer])
    if plain.run.outcome == "returned" or not plain.run.asked:
        return plain
    for typed in ([answer, ""], ["", answer]):
        paused = subject(*args, typed=typed)
        other = subject(*args, typed=[text or answer for text in typed])
        # It is a pause only if what is typed there makes no difference.
        if paused.run.outcome == "returned" and other.returned(paused.value):
            return paused
    return plain


def expect_answer(subject: Subject, answer: str, expected: Any) -> None:
    answered(subject, answer).expect_all_typed().expect_return(expected)
