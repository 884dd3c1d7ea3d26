"""Puts the chosen statements in an order in which they load."""

from collections.abc import Iterable, Iterator, Mapping

from craps_course.workbook.found import Found


def load_order(kept: Iterable[Found], chosen: Mapping[str, list[Found]]) -> list[Found]:
    """Source order, except that what a cell needs from a later cell comes before it.

    Students run cells in any order, and a rewritten base class must still precede its subclasses.
    """
    statements = sorted(kept, key=lambda found: (not _goes_first(found, chosen), found.order))
    placed: list[Found] = []
    entered: set[Found] = set()
    bound: set[str] = set()
    followed: set[str] = set()

    def requirements(found: Found) -> Iterator[Found]:
        if found.module:
            return
        for name in found.statement.needs_to_load:
            if name not in bound and name not in found.statement.binds:
                yield from (other for other in chosen.get(name, ()) if other.cell is not found.cell)
        waiting = list(found.statement.needs) if found.statement.kind != "definition" else []
        for name in waiting:
            for other in chosen.get(name, ())[:1] if name not in followed else ():
                followed.add(name)
                waiting += other.statement.needs
                is_code = other.statement.kind == "definition" and other.cell is not found.cell
                if name not in bound and (is_code or other.document is not found.document):
                    yield other

    for start in statements:
        stack = [] if start in entered else [(start, requirements(start))]
        entered.add(start)
        while stack:
            found, needed = stack[-1]
            if (other := next((o for o in needed if o not in entered), None)) is not None:
                entered.add(other)
                stack.append((other, requirements(other)))
            else:
                placed.append(stack.pop()[0])
                bound.update(() if found.module else found.statement.binds)
    return [found for found in placed if found.statement.kind != "broken"]


def _goes_first(found: Found, chosen: Mapping[str, list[Found]]) -> bool:
    """Modules are listed first, and a library's import works for the whole program."""
    statement = found.statement
    if found.module or (found.cell.role == "skipped" and statement.binds == ("*",)):
        return True
    is_plain = statement.kind == "import" and not found.imports and not statement.needs_to_load
    return is_plain and all(
        chosen.get(name, [found])[:1] in ([found], []) or name == "*" for name in statement.binds
    )
