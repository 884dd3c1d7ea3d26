"""Answers a question of `quiz.json` from its words and code, with nothing of our package.

Where the question maker traces a run, this adds counting statements to the code.
"""

import ast
import io
import random
import re
import time
from contextlib import ExitStack, redirect_stdout
from unittest.mock import patch

ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"]


def answer(question, whole_program=""):
    """With `whole_program`, its definitions replace those that the question shows."""
    prompt, code, kind = question["prompt"], question["code"], question["kind"]
    assert question["call"] in prompt
    if kind == "change":
        number, text = re.search(r"Suppose that line (\d+) read (.*)", prompt).groups()
        lines = code.split("\n")
        old = lines[int(number) - 1]
        lines[int(number) - 1] = old[: len(old) - len(old.lstrip())] + text
        code = "\n".join(lines)
    tree, ran, held = ast.parse(code), [], []
    names = {"__name__": "builtins", "note": lambda line: ran.append(line) or True, "held": held}
    variable = re.search(r"what does (\w+) hold just after line (\d+)(?:, the (\w+) time)?", prompt)
    if variable:
        follow(tree, int(variable[2]), f"held.append(repr({variable[1]}))")
    elif kind in ("lines", "count"):
        tree = Noting().visit(tree)
    script = scripted(prompt)
    with script as screen:
        if whole_program:
            whole = ast.parse(whole_program)
            whole.body = [node for node in whole.body if not starts_game(node)]
            exec(compile(whole, "<program>", "exec"), names)
            definitions = ast.FunctionDef | ast.ClassDef
            tree.body = [node for node in tree.body if not isinstance(node, definitions)]
        exec(compile(ast.fix_missing_locations(tree), "<code>", "exec"), names)
        names.update({n: give for n, give in script.helpers.items() if n != "player"})
        del ran[:], held[:]
        value = eval(question["call"], names)
    if kind == "variable":
        assert variable[3] or len(held) == 1, "The line runs more than once."
        return held[ORDINALS.index(variable[3] or "first")]
    if kind == "count":
        return str(ran.count(int(re.search(r"times does line (\d+) run", prompt)[1])))
    if kind == "lines":
        offered = re.findall(r"\d+", re.search(r"Which of lines (.*?) run", prompt)[1])
        return ", ".join(line for line in offered if int(line) in ran)
    if kind == "prints":
        return screen.getvalue().strip().split("\n")[-1].strip()
    after = re.search(r"What (?:is|would) (.*?)(?: be)? after the call", prompt)
    return repr(eval(after[1], names) if after else value)


def starts_game(statement):
    return isinstance(statement, ast.Expr) and ast.unparse(statement) == "main()"


class scripted(ExitStack):
    """Types and draws just what the prompt says. Anything more is an error."""

    def __init__(self, prompt):
        super().__init__()
        given = re.findall(r"(\w+) (?:types|gives) (.*)\.\n", prompt)
        self.values = {name: list(ast.literal_eval(f"[{values}]")) for name, values in given}
        self.helpers = {name: self.give(name) for name in self.values}
        self.helpers |= dict.fromkeys(re.findall(r"(\w+) makes no diff", prompt), lambda: None)

    def give(self, name):
        return lambda *_, **__: self.values[name].pop(0)

    def __enter__(self):
        give = self.give
        self.enter_context(patch("builtins.input", give("player")))
        self.enter_context(patch.object(time, "sleep", lambda _: None))
        for name in ("randint", "randrange", "choice", "random", "shuffle"):
            self.enter_context(patch.object(random, name, give(name)))
            self.enter_context(patch.object(random.Random, name, give(name)))
        return self.enter_context(redirect_stdout(io.StringIO()))


def follow(tree, line, source):
    """Put a statement after the one on this line."""
    for node in ast.walk(tree):
        for block in (getattr(node, field, None) for field in ("body", "orelse")):
            for at, statement in enumerate(block if isinstance(block, list) else ()):
                if statement.lineno == line:
                    return block.insert(at + 1, ast.parse(source).body[0])
    raise AssertionError(f"Line {line} holds no statement.")


class Noting(ast.NodeTransformer):
    """Notes the line of each statement as it starts, and of each condition as it is tested."""

    def visit(self, node):
        self.generic_visit(node)
        if not isinstance(node, ast.stmt):
            return node
        note = ast.parse(f"note({node.lineno})").body[0]
        if isinstance(node, ast.If | ast.While):
            node.test = ast.BoolOp(ast.And(), [note.value, node.test])
            return node
        return [note, node]
