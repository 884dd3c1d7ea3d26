"""One student's copy of the released lessons, to fill in and to damage."""

import json
from functools import cache
from pathlib import Path

LESSONS = Path(__file__).parents[2] / "lessons"


@cache
def _released(unit):
    return {path.name: path.read_bytes() for path in sorted((LESSONS / unit).glob("*.ipynb"))}


def text(cell):
    return "".join(cell["source"])


def code_cell(source, cell_id):
    return {
        "cell_type": "code",
        "execution_count": None,
        "id": cell_id,
        "metadata": {},
        "outputs": [],
        "source": source.splitlines(keepends=True),
    }


class Notebooks:
    def __init__(self, unit="craps"):
        self.lessons = {name: json.loads(data) for name, data in _released(unit).items()}
        self.raw = {}
        """Bytes that take a lesson's place, or lie beside the lessons."""

    def find(self, cell_id):
        """The file's name, its cells and this cell's place among them."""
        for name, notebook in self.lessons.items():
            for at, cell in enumerate(notebook["cells"]):
                if cell["id"] == cell_id:
                    return name, notebook["cells"], at
        raise KeyError(f"No lesson has the cell {cell_id}.")

    def answer(self, exercise):
        _, cells, at = self.find(f"answer-{exercise}")
        return cells[at]

    def file_of(self, exercise):
        return self.find(f"answer-{exercise}")[0]

    def write(self, exercise, source):
        """Put a definition in place of the stub, keeping the imports above it."""
        cell = self.answer(exercise)
        above = text(cell).partition(f"def {exercise}(")[0]
        cell["source"] = (above + source).splitlines(keepends=True)

    def add_after(self, cell_id, cell):
        _, cells, at = self.find(cell_id)
        cells.insert(at + 1, cell)

    def saved(self, name):
        return json.dumps(self.lessons[name], ensure_ascii=False).encode()

    def files(self):
        return {**{name: self.saved(name) for name in self.lessons}, **self.raw}
