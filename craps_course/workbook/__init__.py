"""Finds a student's definitions, by name, in notebooks and `.py` files."""

from craps_course.workbook.documents import Cell, Document, parse_document, read_document
from craps_course.workbook.folder import arrange, read_documents
from craps_course.workbook.resolve import resolve
from craps_course.workbook.statements import SyntaxFault
from craps_course.workbook.work import Work

__all__ = [
    "Cell",
    "Document",
    "SyntaxFault",
    "Work",
    "arrange",
    "parse_document",
    "read_document",
    "read_documents",
    "resolve",
]
