"""Lines that look like an answer's own, each with one slip in it."""

import ast
import copy
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from craps_course.ladder.lines import INDENT, Line, Part, source_of
from craps_course.questions.changes import Site, sites, unparse
from craps_course.questions.mutants import slips


class Lookalike(NamedTuple):
    line: Line
    position: int
    """That of the line that it imitates."""
    far_fetched: bool
    """Whether it would teach little: few would write it, or it is only hard to spot."""


def lookalikes(lines: Sequence[Line], part: Part) -> list[Lookalike]:
    """Some of them may be harmless, which only running the checks can tell."""
    rows = list(accumulate((line.text.count("\n") + 1 for line in lines), initial=1))
    position_at = {rows[at]: at for at in range(part.start, part.stop)}
    real = {line.text for line in lines[part.start : part.stop]}
    found: dict[str, Lookalike] = {}
    for site in sites(ast.parse(source_of(lines))):
        at = position_at.get(getattr(site.statement, "lineno", 0))
        if at is None:
            continue
        for slip in [*filter(partial(_is_believable, site), slips(site)), *_more_slips(site)]:
            text = _with_slip(lines[at], rows[at], site, slip)
            if text and text not in real:
                far_fetched = _is_far_fetched(site.node, slip) or "\n" in text
                found.setdefault(text, Lookalike(replace(lines[at], text=text), at, far_fetched))
    return list(found.values())


def _more_slips(site: Site) -> Iterator[ast.AST]:
    """For the answers that the mutation operators find nothing to change in."""
    match site.node:
        case ast.ClassDef(bases=[_]):
            orphan = copy.copy(site.node)
            orphan.bases = []
            yield orphan
        case ast.Expr(value=ast.Call(func=ast.Name(id="print"), args=[ast.Constant() as words])):
            yield ast.Return(words)
        case ast.Attribute(value=ast.Name(id="self"), attr=name, ctx=ast.Store()):
            yield ast.Name(name)


def _is_believable(site: Site, slip: ast.AST) -> bool:
    """Nobody would pick `pass`, `if False:` or a loop over `list(cards)[1:]`."""
    condition = slip if site.field == "test" else getattr(slip, "test", None)
    return not isinstance(slip, ast.Pass | ast.For) and not isinstance(condition, ast.Constant)


def _is_far_fetched(node: ast.AST, slip: ast.AST) -> bool:
    """Another variable altogether, or other words in quotes."""
    is_text = isinstance(slip, ast.Constant) and isinstance(slip.value, str)
    return is_text or (isinstance(node, ast.Name) and isinstance(slip, ast.Name))


def _with_slip(line: Line, row: int, site: Site, slip: ast.AST) -> str:
    """Only the changed stretch is written anew, so that a decoy is not told by its style."""
    # An operator has no position of its own, so the expression around it is replaced.
    old = site.node if hasattr(site.node, "lineno") else site.around[-1]
    site.put(slip)
    new = unparse(slip if old is site.node else old)
    site.put(site.node)
    if "'" not in line.text and '"' not in new:
        new = new.replace("'", '"')
    if isinstance(old, ast.stmt):
        return "" if "\n" in line.text else new.partition("\n")[0]
    if not isinstance(old, ast.expr) or old.lineno != old.end_lineno or _in_f_string(site):
        return ""
    # Python counts columns in bytes.
    texts = (INDENT * line.depth + line.text).encode().split(b"\n")
    text = texts[old.lineno - row]
    texts[old.lineno - row] = text[: old.col_offset] + new.encode() + text[old.end_col_offset :]
    return b"\n".join(texts).decode().lstrip()


def _in_f_string(site: Site) -> bool:
    """Python 3.11 gives wrong positions there."""
    return any(isinstance(node, ast.JoinedStr) for node in site.around)
