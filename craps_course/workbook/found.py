"""A statement together with its place in a student's files."""

from dataclasses import dataclass

from craps_course.harness import Piece
from craps_course.workbook.documents import Cell, Document
from craps_course.workbook.statements import Statement


@dataclass(eq=False)
class Found:
    order: int
    """Its position among all the statements of the work, weakest file first."""
    document: Document
    cell: Cell
    statement: Statement
    module: str = ""
    imports: tuple[tuple[str, str], ...] = ()
    """As for a `Piece`."""
    module_needs: tuple[str, ...] = ()
    """The names that it takes from the student's modules, as `roll` in `dice.roll()`."""

    @property
    def needs(self) -> tuple[str, ...]:
        own = self.statement.needs
        return tuple(sorted({*own, *self.module_needs})) if self.module_needs else own

    @property
    def piece(self) -> Piece:
        """The statement alone, without the names that only the whole program shows it to change."""
        statement = self.statement
        line = statement.first_line
        return Piece(statement.source, self.cell.origin, line, statement.names, self.needs)
