"""Finds which cell is which in two versions of a notebook, with or without their ids."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import Any

Cell = dict[str, Any]
ALIKE = 0.6
"""Two cells that share this much of the shorter one's words are one cell, edited."""


def text_of(cell: Cell) -> str:
    return "".join(cell.get("source") or "")


def content(cell: Cell) -> tuple[str, str]:
    """What a reader sees, without the line ends and blanks that editors change."""
    lines = text_of(cell).strip("\r\n").splitlines()
    return cell.get("cell_type", ""), "\n".join(line.rstrip() for line in lines).rstrip()


def align(ours: Sequence[Cell], theirs: Sequence[Cell]) -> dict[int, int]:
    """For each of our cells that has a counterpart, its position among theirs."""
    pairs: dict[int, int] = {}
    _pair_by(lambda cell: cell.get("id"), ours, theirs, pairs)
    kept_ids = bool(pairs)
    _pair_by(_grade_id, ours, theirs, pairs)
    _pair_by(content, ours, theirs, pairs)
    for left, right in list(_gaps(ours, theirs, pairs)):
        for mine in left:
            scores = {other: _likeness(ours[mine], theirs[other]) for other in right}
            best = max(right, key=scores.__getitem__, default=None)
            if best is not None and scores[best] >= ALIKE:
                pairs[mine] = best
                right.remove(best)
    if not kept_ids:
        # A cell that was rewritten from scratch is known only by its neighbours.
        for left, right in list(_gaps(ours, theirs, pairs)):
            pairs.update(zip(left, right, strict=False))
    return pairs


def _grade_id(cell: Cell) -> str | None:
    grading = cell.get("metadata", {}).get("nbgrader")
    return str(grading.get("grade_id", "")) if isinstance(grading, dict) else None


def _pair_by(
    key: Callable[[Cell], Hashable],
    ours: Sequence[Cell],
    theirs: Sequence[Cell],
    pairs: dict[int, int],
) -> None:
    taken, free = set(pairs.values()), defaultdict(list)
    for position, cell in enumerate(theirs):
        if position not in taken and key(cell):
            free[key(cell)].append(position)
    last = -1
    for position, cell in enumerate(ours):
        if position not in pairs and (alike := free[key(cell)]):
            pairs[position] = next((other for other in alike if other > last), alike[0])
            alike.remove(pairs[position])
        last = pairs.get(position, last)


def _gaps(
    ours: Sequence[Cell], theirs: Sequence[Cell], pairs: dict[int, int]
) -> Iterator[tuple[list[int], list[int]]]:
    """The unpaired cells on each side that follow the same paired cell."""
    partners = {other: mine for mine, other in pairs.items()}
    left, right, after = defaultdict(list), defaultdict(list), -1
    for position in range(len(ours)):
        if position in pairs:
            after = position
        else:
            left[after].append(position)
    after = -1
    for position in range(len(theirs)):
        if position in partners:
            after = partners[position]
        else:
            right[after].append(position)
    return ((left[after], right[after]) for after in left)


def _likeness(one: Cell, other: Cell) -> float:
    first, second = (text_of(cell).split()[:500] for cell in (one, other))
    if one.get("cell_type") != other.get("cell_type") or not first or not second:
        return 0
    if first[0] in ("def", "class") and first[:2] == second[:2]:
        return 2
    blocks = SequenceMatcher(None, first, second, autojunk=False).get_matching_blocks()
    return sum(block.size for block in blocks) / min(len(first), len(second))
