"""Merges a corrected lesson into a student's copy, one whole cell at a time.

nbdime merges within a cell and leaves conflict markers there, which would break an answer.
"""

import hashlib
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Any

from craps_course.errors import CourseError
from craps_course.updating.alignment import Cell, align, content, text_of
from craps_course.workbook.decoding import decode
from craps_course.workbook.documents import Document, Role, parse_document, role_of
from craps_course.workbook.roles import with_roles
from craps_course.workbook.statements import statements

LABEL = "**Scratch: the lesson's new version of the cell above.** Yours is the one that counts."
NEW_LABEL = "**Scratch: new code from the lesson.** It would replace yours, so it is only shown."
_TAGS = {"skipped": "scratch", "extra": "extra", "unsure": "unsure"}
_PLACEHOLDER = re.compile(r"YOUR (CODE|ANSWER) HERE|raise NotImplementedError")


@dataclass(frozen=True)
class Merged:
    data: bytes
    """The student's own bytes, if there was nothing to change."""
    corrected: int = 0
    """How many cells were changed, added or taken away."""
    beside: int = 0
    """How many of the student's cells now have our version beside them."""


def merge_notebook(name: str, given: bytes | None, mine: bytes, new: bytes) -> Merged:
    """`mine` with the changes from `given` to `new`. Without `given`, no cell is replaced."""
    notebook, latest = read_notebook(name, mine), read_notebook(name, new)["cells"]
    base = None if given is None else read_notebook(name, given)["cells"]
    document, own = parse_document(name, mine), notebook["cells"]
    inferred = with_roles(document, [parse_document(name, given)] if given else [])
    if inferred is not document:
        own = _identified(own, base or latest, inferred)
    merge = _Merge(base, own, latest)
    cells = merge.run()
    if cells == own:
        return Merged(mine)
    notebook.update(cells=_with_ids(cells), nbformat_minor=max(5, notebook["nbformat_minor"]))
    text = json.dumps(notebook, indent=1, ensure_ascii=False)
    return Merged(f"{text}\n".encode(errors="backslashreplace"), merge.corrected, merge.beside)


def _identified(cells: Sequence[Cell], ours: Sequence[Cell], inferred: Document) -> list[Cell]:
    """Cells that had lost our ids, with the roles that a grader finds for them now.

    It finds those by lining the notebook up with the lesson, which a correction would disturb.
    """
    roles = {cell.number - 1: cell.role for cell in inferred.cells if cell.role != "text"}
    originals = {position: ours[at] for at, position in align(ours, cells).items()}
    identified = []
    for position, cell in enumerate(cells):
        our_id, role = originals.get(position, {}).get("id"), roles.get(position)
        if our_id and role in (None, role_of(our_id)):
            cell = {**cell, "id": our_id}
        elif role in _TAGS and role != _role(cell):
            tags = [*cell["metadata"].get("tags", ()), _TAGS[role]]
            cell = {**cell, "metadata": cell["metadata"] | {"tags": tags}}
        identified.append(cell)
    return identified


def read_notebook(name: str, data: bytes) -> dict[str, Any]:
    parse_document(name, data)  # It names the cause if the file is damaged.
    try:
        notebook: dict[str, Any] = json.loads(decode(data), strict=False)
        notebook["nbformat_minor"] = int(notebook.get("nbformat_minor", 0))
        for cell in notebook["cells"]:
            cell["metadata"] = dict(cell.get("metadata") or {})
            hash((cell.get("id"), content(cell)))
    except (ValueError, LookupError, TypeError, AttributeError):
        raise CourseError(f"{name} is not a notebook that JupyterLab could open.") from None
    return notebook


@dataclass
class _Merge:
    base: Sequence[Cell] | None
    mine: Sequence[Cell]
    new: Sequence[Cell]
    corrected: int = 0
    beside: int = 0
    written: list[Cell] = field(default_factory=list)
    """The student's code cells that are not as we gave them."""

    def run(self) -> list[Cell]:
        base = self.base or []
        in_mine, in_new = align(base, self.mine), align(base, self.new)
        given = {position: base[at] for at, position in in_mine.items()}
        ours = {content(cell) for cell in (*base, *self.new)}
        self.written = [c for c in self.mine if _counts(c) and content(c) not in ours]
        home = self._homes(in_mine, in_new)
        latest = {position: self.new[at] for at, position in home.items()}
        groups = [
            self._settle(cell, given.get(position), latest.get(position))
            for position, cell in enumerate(self.mine)
        ]
        groups.append([])
        deleted = {in_new[at] for at in in_new.keys() - in_mine.keys()}
        lesson_cells, after = sorted({*home.values(), len(self.mine)}), -1
        arrivals: list[list[Cell]] = [[] for _ in groups]
        for at, cell in enumerate(self.new):
            if at in home:
                after = home[at]
            elif at not in deleted:
                # Cells that the student added stay next to the one that they follow.
                arrivals[next(p for p in lesson_cells if p > after)] += self._arrive(cell)
        return [cell for pair in zip(arrivals, groups, strict=True) for c in pair for cell in c]

    def _homes(self, in_mine: dict[int, int], in_new: dict[int, int]) -> dict[int, int]:
        """Where each cell of the new lesson already is in the student's copy."""
        home = {in_new[at]: in_mine[at] for at in in_new.keys() & in_mine.keys()}
        order = [in_new[at] for at in sorted(in_new)]
        blocks = SequenceMatcher(None, order, sorted(order), autojunk=False).get_matching_blocks()
        in_order = {at for start, _, size in blocks for at in order[start : start + size]}
        for at in home.keys() - in_order:
            # We moved it. If it is untouched and earns nothing, it leaves and arrives anew.
            cell = self.mine[home[at]]
            if not _counts(cell) and content(cell) == content(self.new[at]):
                del home[at]
        # The rest may be there already: the last update was cut short, or we have no record.
        arriving = [at for at in range(len(self.new)) if at not in in_new.values()]
        added = [at for at in range(len(self.mine)) if at not in in_mine.values()]
        if self.base is None:
            added = [at for at in added if not _is_ours_beside(self.mine[at])]
            found = align(self.new, [self.mine[at] for at in added])
            return {at: added[position] for at, position in found.items()}
        for at in arriving:
            for position in added:
                cell, arrival = self.mine[position], self.new[at]
                if content(cell) == content(arrival) or cell.get("id", 0) == arrival.get("id"):
                    home[at] = position
                    added.remove(position)
                    break
        return home

    def _settle(self, cell: Cell, given: Cell | None, latest: Cell | None) -> list[Cell]:
        """What takes the place of one cell of the student's copy."""
        untouched = given is not None and content(cell) == content(given)
        if latest is None:
            gone = untouched and not self._relied_on(cell, None)
            self.corrected += gone
            return [] if gone else [cell]
        if content(cell) == content(latest) or (given and content(given) == content(latest)):
            return [_with_our_points(cell, latest)]
        if untouched and not self._relied_on(cell, latest) and not self._overrides(latest, cell):
            self.corrected += 1
            return [latest]
        if given is None and _only_filled_in(cell, latest):
            return [cell]
        return [cell, *self._shown(latest, LABEL)]

    def _arrive(self, cell: Cell) -> list[Cell]:
        if self._overrides(cell, None):
            return self._shown(cell, NEW_LABEL)
        self.corrected += 1
        return [cell]

    def _relied_on(self, cell: Cell, latest: Cell | None) -> bool:
        """Whether the student's code uses a name that this change would take away."""
        lost = _defined(cell) - _defined(latest)
        return any(lost & set(re.findall(r"\w+", text_of(own))) for own in self.written)

    def _overrides(self, latest: Cell, cell: Cell | None) -> bool:
        gained = _defined(latest, imports=False) - _defined(cell)
        return any(gained & _defined(own) for own in self.written)

    def _shown(self, cell: Cell, label: str) -> list[Cell]:
        """As Markdown, so that no kernel runs it and no grader reads it, even with no id."""
        text = text_of(cell)
        if cell["cell_type"] == "code":
            fence = "`" * (3 + max(map(len, re.findall("`{3,}", text)), default=0))
            text = f"{fence}python\n{text}\n{fence}"
        source = f"{label}\n\n{text}"
        shown = {
            "cell_type": "markdown",
            "id": f"scratch-update-{_digest(source)}",
            "metadata": {"tags": ["scratch"]},
            "source": source.splitlines(keepends=True),
        }
        if content(shown) in map(content, self.mine):
            return []
        self.beside += 1
        return [shown]


def _counts(cell: Cell) -> bool:
    """Whether a grader or a dashboard may load it."""
    return cell.get("cell_type") == "code" and _role(cell) != "skipped"


def _role(cell: Cell) -> Role:
    return role_of(str(cell.get("id") or ""), cell["metadata"].get("tags"))


def _defined(cell: Cell | None, imports: bool = True) -> set[str]:
    found = statements(text_of(cell)) if cell and _counts(cell) else ()
    ignored = ("stub",) if imports else ("stub", "import")
    return {
        name for statement in found if statement.kind not in ignored for name in statement.names
    }


def _is_ours_beside(cell: Cell) -> bool:
    return str(cell.get("id")).startswith("scratch-update-")


def _only_filled_in(cell: Cell, latest: Cell) -> bool:
    """Whether the student's cell holds all of ours but the lines that they were to replace."""
    if latest["cell_type"] != "code" and not _PLACEHOLDER.search(text_of(latest)):
        return False
    ours, theirs = (set(content(each)[1].splitlines()) for each in (latest, cell))
    return all(_PLACEHOLDER.search(line) or not line for line in ours - theirs)


def _with_our_points(cell: Cell, latest: Cell) -> Cell:
    if "nbgrader" not in cell["metadata"] or "nbgrader" not in latest["metadata"]:
        return cell
    return {**cell, "metadata": {**cell["metadata"], "nbgrader": latest["metadata"]["nbgrader"]}}


def _with_ids(cells: Sequence[Cell]) -> list[Cell]:
    """Each with an id of its own, as the notebook format asks."""
    seen: set[str] = set()
    named = []
    for cell in cells:
        cell_id = str(cell.get("id") or _digest(text_of(cell)))
        while cell_id in seen:
            # The first word of an id gives the cell its role.
            cell_id = f"{cell_id.partition('-')[0][:40]}-{_digest(cell_id)}"
        seen.add(cell_id)
        named.append({**cell, "id": cell_id})
    return named


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]
