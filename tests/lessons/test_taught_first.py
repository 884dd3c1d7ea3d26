"""Our lessons use no piece of Python, and no word of the game, before they have explained it."""

import ast
import re
import tomllib
from pathlib import Path

import pytest

from craps_course.catalog import BUILT_IN
from tests.lessons.constructs import constructs_in
from tests.lessons.notebooks import Cell, cells_of

SYLLABUS = tomllib.loads(Path(__file__).with_name("syllabus.toml").read_text(encoding="utf-8"))


def code_in(cell):
    """What a student reads as Python: fenced in text, in a cell, or waiting to be uncommented."""
    if cell.kind == "text":
        return re.findall(r"(?s)```python\n(.*?)```", cell.source)
    if cell.kind not in ("example", "answer") or cell.id == "set-up":
        return []
    source = re.sub(r"(?m)^%.*", "", cell.source)
    switched_on = re.sub(r"(?m)^# ?(?![#A-Z]| [A-Z])", "", source)
    return [switched_on if cell.kind == "example" else source]


def used_too_early(cells, syllabus):
    """An example may show a construct that the next text explains. An answer may not."""
    known, early = set(syllabus["assumes"]), []
    for at, cell in enumerate(cells):
        known |= taught_by(cell, syllabus)
        allowed = set(known)
        if cell.kind == "example":
            rest = [later for later in cells[at:] if later.lesson == cell.lesson]
            allowed |= taught_by(next((c for c in rest if c.kind == "text"), cell), syllabus)
        used = {name for code in code_in(cell) for name in constructs_in(code)}
        early += [f"{cell}: {name}" for name in sorted(used - allowed)]
    return early


def taught_by(cell, syllabus):
    teaches = syllabus["teaches"] if cell.kind == "text" else {}
    return {name for name, words in teaches.items() if words in cell.source}


def prose_in(cell):
    """Headings, links and a lesson's list of aims only name what is coming."""
    if cell.kind == "example":
        nodes = [node for code in code_in(cell) for node in ast.walk(ast.parse(code))]
        shown = [node.value for node in nodes if isinstance(node, ast.Constant)]
        return " ".join(text for text in shown if isinstance(text, str) and " " in text)
    aims = r"|^- .*" if cell.source.startswith("# ") else ""
    unread = rf"(?m)^#.*|\[[^\]]*\]\(.*?\)|`[^`]*`{aims}"
    return re.sub(unread, "", cell.source) if cell.kind == "text" else ""


def unexplained(cells, words):
    found = []
    for word in words:
        form = rf"\b{word}(s|es)?\b"
        first = next((cell for cell in cells if re.search(form, prose_in(cell), re.I)), None)
        if first and not re.search(rf"(?i)\*\*(the )?{form}\*\*", first.source):
            found.append(f"{first}: {word}")
    return found


@pytest.mark.parametrize("unit", BUILT_IN)
def test_no_answer_or_example_uses_python_that_has_not_been_taught(unit):
    early = used_too_early(cells_of(unit), SYLLABUS[unit])
    assert early == [], "Do without it, or teach it and add it to syllabus.toml"


@pytest.mark.parametrize("unit", BUILT_IN)
def test_the_lessons_say_all_that_the_syllabus_claims(unit):
    taught = {name for cell in cells_of(unit) for name in taught_by(cell, SYLLABUS[unit])}
    assert taught == set(SYLLABUS[unit]["teaches"])


@pytest.mark.parametrize("unit", BUILT_IN)
def test_the_games_words_are_explained_where_they_are_first_used(unit):
    assert unexplained(cells_of(unit), SYLLABUS[unit]["words"]) == []


@pytest.mark.parametrize("kind", ["example", "answer"])
@pytest.mark.parametrize(
    ("code", "construct"),
    [
        ("print(f'{1}')", "f-string"),
        ("print(1 if True else 2)", "conditional expression"),
        ("range(0, 9, 3)", "range with a step"),
        ("min(1, 2)", "min()"),
        ("'a'.title()", ".title()"),
        ("print(lambda: 1)", "lambda"),
        ("from math import sqrt", "math.sqrt"),
        ("while True: print(1)", "while"),
    ],
)
def test_an_untaught_construct_put_into_lesson_3_is_caught(code, construct, kind):
    cells = cells_of("craps")
    at = next(at for at, cell in enumerate(cells) if "03_" in cell.lesson) + 2
    cells.insert(at, Cell(cells[at].lesson, "new", kind, code))
    assert f"{cells[at]}: {construct}" in used_too_early(cells, SYLLABUS["craps"])


def test_only_an_example_may_come_just_before_its_explanation():
    syllabus = {"assumes": ["call"], "teaches": {"min()": "`min` gives"}}
    use, other, text = (
        "min(1, 2)",
        Cell("1", "b", "text", "Hi"),
        Cell("1", "c", "text", "`min` gives"),
    )
    assert used_too_early([Cell("1", "a", "example", use), text], syllabus) == []
    assert used_too_early([Cell("1", "a", "answer", use), text], syllabus)
    assert used_too_early([Cell("1", "a", "example", use), other, text], syllabus)
    assert used_too_early([Cell("1", "a", "example", f"# {use}")], syllabus)


def test_a_word_used_before_its_explanation_is_caught():
    use = Cell("1", "a", "example", "print('a new shooter')")
    explanation = Cell("1", "b", "text", "The **shooter** throws the dice.")
    assert unexplained([use, explanation], ["shooter"]) == ["1, cell a: shooter"]
    assert unexplained([explanation, use], ["shooter"]) == []
