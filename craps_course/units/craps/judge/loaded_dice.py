"""Works out how a program's dice can be loaded, apart from any other chance that it uses."""

import ast
import re
from typing import NamedTuple

from craps_course.checking.constructs import nodes
from craps_course.harness import Program, Request, Runner

_DRAWS = re.compile(r"\b(randint|randrange|randbelow|choices?|sample|shuffle) ?\(")


class Die(NamedTuple):
    name: str
    """For `Request.die`. Empty if every draw has to be taken for a die."""
    is_direct: bool = True
    """Whether loading a face makes `roll_die` return that face."""
    needs_replacing: bool = False
    """Whether it gives 1 to 6, but in a roundabout way, so that ours should stand in."""
    has_rivals: bool = False
    """Whether other functions draw whole numbers too, which may be dice or may be for show."""


def examine_die(runner: Runner, program: Program, function: str) -> Die:
    used = program.needed_by(function)
    if not used.piece("roll_die") and "roll_die" not in dict(program.stand_ins):
        return Die("roll_die" if any(map(_draws_one_to_six, nodes(used))) else "")
    runs = {face: runner.run(Request("roll_die", dice=(face,), seed=face)) for face in range(1, 7)}
    direct = all(run.value == face and len(run.draws) == 1 for face, run in runs.items())
    in_range = all(run.draws and run.value in range(1, 7) for run in runs.values())
    own = used.piece("roll_die")
    rivals = any(_DRAWS.search(piece.source) for piece in used.pieces if piece is not own)
    return Die("roll_die", direct, in_range and not direct, rivals)


def _draws_one_to_six(node: ast.AST) -> bool:
    plain = ("randint(1, 6)", "randrange(1, 7)")
    return isinstance(node, ast.Call) and ast.unparse(node).endswith(plain)
