"""The lines of a function that may be asked about, and each time that one of them ran.

Such a line holds one whole statement and is in no `try`, so that "it runs" has one meaning.
"""

import ast
from collections import Counter, defaultdict

from craps_course.questions.changes import Site, is_docstring, sites
from craps_course.questions.examples import Example

SIMPLE = ast.Assign | ast.AugAssign | ast.Return | ast.Expr | ast.Break | ast.Continue | ast.Raise


class Walk:
    def __init__(self, example: Example) -> None:
        assert example.function is not None
        self.function = function = example.function
        self.visits: dict[int, list[int]] = defaultdict(list)
        """For each line, the step that comes just after each time that it ran."""
        self.is_recursive = self._follow(example) > 1
        found = [site for site in sites(function) if isinstance(site.node, ast.stmt)]
        sharing = Counter(map(line_of, found))
        lines = example.script.code.split("\n")
        if self.is_recursive and any(isinstance(site.node, ast.Try) for site in found):
            found = []  # An error may have cut any line short.
        self.statements = [
            site
            for site in found
            if sharing[line_of(site)] == 1 and _fills(site.node, lines[line_of(site) - 1])
            if site.function is function and not any(isinstance(n, ast.Try) for n in site.around)
        ]

    def _follow(self, example: Example) -> int:
        """Fills in the visits, and gives the number of calls."""
        function, calls = self.function, 0
        running: dict[int, int] = {}
        for at, step in enumerate(example.steps):
            inside = function.lineno <= step.line <= (function.end_lineno or 0)
            if step.function != function.name or not inside:
                continue
            line = running.pop(step.depth, None)
            calls += line is None
            # From Python 3.12, a comprehension reports its line again at each turn.
            if line is not None and (step.returns or line != step.line):
                self.visits[line].append(at)
            if not step.returns:
                running[step.depth] = step.line
        return calls


def line_of(site: Site) -> int:
    return int(getattr(site.node, "lineno", 0))


def variable_set_by(site: Site) -> str:
    """The variable that the statement works out a new value for, if there is one."""
    match site.node:
        case ast.Assign(
            value=ast.Tuple()
            | ast.List()
            | ast.Name()
            | ast.Attribute()
            | ast.Subscript(slice=ast.Constant())
        ):
            return ""  # These only copy what can be read elsewhere.
        case ast.Assign(targets=[ast.Name(id=name)], value=value):
            return name if any(isinstance(node, ast.Name) for node in ast.walk(value)) else ""
        case ast.AugAssign(target=ast.Name(id=name)):
            return name
        case ast.Expr(value=ast.Call(func=ast.Attribute(ast.Name(id=name), "append" | "extend"))):
            return name
    return ""


def _fills(node: ast.AST, line: str) -> bool:
    """Whether the statement, or the head of its block, is this line and no more."""
    if isinstance(node, ast.If | ast.While | ast.For):
        last = node.iter if isinstance(node, ast.For) else node.test
        whole = last.end_lineno == node.lineno and line.rstrip().endswith(":")
    elif isinstance(node, SIMPLE):
        whole = node.end_lineno == node.lineno and not is_docstring(node)
    else:
        return False
    return whole and not line[: node.col_offset].strip()
