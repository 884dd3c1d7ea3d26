"""The slips that blackjack's exercises share, beyond those common to every unit."""

import ast

from craps_course.checking import Subject
from craps_course.checking.crash_table import Slip

SLIPS = (
    Slip(r"^TypeError: Duel\.\w+\(\) takes 0 positional", "method_without_self"),
    Slip(r"^AttributeError: 'Duel' object has no attribute", "attribute_without_self"),
    Slip(
        "",
        "refuses_a_good_value",
        "Your own raise stopped the program, but this call should not end in an error. "
        "Is the condition above it right? If so, which line sent it a bad value?",
        line=r"^\s*raise ValueError",
    ),
)
DUEL_SLIPS = (
    Slip(
        r"^NameError: name '(rng|player_hand|dealer_hand|phase|result)'", "attribute_without_self"
    ),
    *SLIPS,
)


def appends_drawn_list(subject: Subject) -> bool:
    """Whether its own code hands `append` the whole of what `draw_card` returned."""
    for piece in subject.own_code.pieces:
        nodes = list(ast.walk(ast.parse(piece.source)))
        for node in nodes:
            match node:
                case ast.Call(func=ast.Attribute(attr="append"), args=[added]):
                    if _is_draw(added) or _only_holds_draws(added, nodes):
                        return True
    return False


def _is_draw(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func) == "draw_card"


def _only_holds_draws(variable: ast.expr, nodes: list[ast.AST]) -> bool:
    name = ast.unparse(variable)
    values = [n.value for n in nodes if isinstance(n, ast.Assign) and _assigns(n, name)]
    return bool(values) and all(map(_is_draw, values))


def _assigns(statement: ast.Assign, name: str) -> bool:
    return name in map(ast.unparse, statement.targets)
