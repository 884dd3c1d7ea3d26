"""A student's record as Gradescope's `results.json`."""

from typing import Any

from craps_course.teach.grade.record import Mark, Record

VISIBILITIES = ("visible", "after_due_date", "after_published", "hidden")


def results(record: Record, visibility: str, missing: tuple[str, ...] = ()) -> dict[str, Any]:
    """Each format is `text`, since messages quote what the student's code printed."""
    return {
        "output": _summary(record),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "stdout_visibility": "hidden",
        "extra_data": {"needs_review": record.needs_review, "protections_off": missing},
        "tests": [_test(mark, visibility) for mark in record.marks],
    }


def _summary(record: Record) -> str:
    lines = list(dict.fromkeys(record.notes))
    if record.needs_review:
        lines.append(f"Ask your instructor to look at: {', '.join(record.needs_review)}.")
    return "\n".join(lines)


def _test(mark: Mark, visibility: str) -> dict[str, Any]:
    flag = " (needs review)" if mark.status == "needs_review" else ""
    return {
        "name": f"Lesson {mark.lesson}: {mark.exercise}{flag}",
        "score": mark.score,
        "max_score": mark.max_score,
        "status": "passed" if mark.status == "passed" else "failed",
        "output": mark.message + _parts(mark),
        "visibility": visibility,
    }


def _parts(mark: Mark) -> str:
    if len(mark.parts) < 2 or not 0 < mark.score < mark.max_score:
        return ""
    return "\n" + "".join(f"\n{p.score}/{p.max_score}  {p.title}" for p in mark.parts)
