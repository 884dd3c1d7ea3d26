"""Turns IPython's `!` and `%` lines into plain Python that starts no process."""

import re

# Strings, comments and brackets are matched only so that a `!` or `%` inside them is passed over.
_TOKEN = re.compile(
    r"""^(?P<indent>[ \t]*)(?:(?P<target>\w+[ \t]*=[ \t]*))?"""
    r"""(?P<magic>(?:!(?!=)|%%?[a-z]|get_ipython\(\)\.)[^\n]*)"""
    r'''|"""(?:\\.|[^\\])*?"""'''
    r"""|'''(?:\\.|[^\\])*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#[^\n]*|\\\n."""
    r"""|(?P<bracket>[][(){}])""",
    re.MULTILINE | re.DOTALL,
)
_MAY_HOLD_MAGIC = re.compile(r"^[ \t]*(\w+[ \t]*=[ \t]*)?([!%]|get_ipython)", re.MULTILINE)
_TIMED = re.compile(r"%time[ \t]+(.+)")


def without_magics(source: str) -> str:
    """The source, line for line, with `pass` and a comment in place of each magic."""
    if not _MAY_HOLD_MAGIC.search(source):
        return source
    parts, done, at, depth = [], 0, 0, 0
    while token := _TOKEN.search(source, at):
        at = token.end()
        if token["bracket"]:
            depth = depth + 1 if token["bracket"] in "([{" else max(depth - 1, 0)
        elif token["magic"] and depth:
            at = token.start("magic") + 1
        elif token["magic"]:
            parts += [source[done : token.start()], _plain(token)]
            done = at
    return "".join([*parts, source[done:]])


def _plain(line: re.Match[str]) -> str:
    indent, target, magic = line["indent"], line["target"] or "", line["magic"]
    if timed := _TIMED.match(magic):
        return indent + target + timed[1]
    return f"{indent}{target}{'[]' if target else 'pass'}  # {magic}"
