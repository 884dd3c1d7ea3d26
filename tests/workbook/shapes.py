"""Writes small programs whose functions depend on top-level code of many shapes."""

import random
from string import Template

FUNCTIONS = ("f0", "f1", "f2")
# $L and $M are lists, $D a dictionary, $N a number and $B an object. $k is a digit, $u is unique.
START = {
    "L": "{} = [1, 2]",
    "D": "{} = {{'a': 1}}",
    "N": "{} = 3",
    "B": "class Box{0}:\n    seen = []\n    def __init__(self):\n        self.items = []\n"
    "    def add(self, item):\n        self.items.append(item)\n        return self\n"
    "{0} = Box{0}()",
}
STEPS = (
    "$L.append($k)",
    "$L.extend($M[:3])",
    "$L += [$k]",
    "$L = $L + [$N]",
    "$L = $M",
    "$L[0] = $k",
    "$L.sort(reverse=True)",
    "$L.append($k); $M.append($N)",
    "$L.append(0)\ndel $L[0]",
    "$L.append($k)\nlast$u = $L.pop(0)",
    "$D[$k] = $N",
    "$D.update(b=$k)",
    "$D['x'] = 1\ndel $D['x']",
    "$D.setdefault('rows', []).append($k)",
    "$D['list'] = $L\n$D['list'].append($k)",
    "$N += $k",
    "$N = len($L)",
    "$N, spare$u = $N + 1, 0",
    "$N: int = $k",
    "del $N\n$N = $k",
    "print($N := $N + 1)",
    "print($L.append($k))",
    "[$L.append(n) for n in range($k)]",
    "for n in range($k):\n    $L.append(n)",
    "for row in ($L, $M):\n    row.append($k)",
    "for $N in range($k + 1):\n    pass",
    "while len($L) < $k:\n    $L.append($N)",
    "if $N > $k:\n    $L.append(1)\nelse:\n    $M.append(2)",
    "if __name__ == '__main__':\n    $L.append($k)",
    "if __name__ != '__main__':\n    $L.append($k)",
    "if '__main__' == __name__:\n    $N = $k\nelse:\n    $N = 20",
    "try:\n    $N = int('x')\nexcept ValueError:\n    $N = $k",
    "try:\n    import no_such_library\nexcept ImportError:\n    $L.append($k)",
    "match $N:\n    case 3:\n        $L.append($k)\n    case _:\n        $M.append($k)",
    "import contextlib\nwith contextlib.suppress(KeyError):\n    $L.append($k)\n    $D['no']",
    "import bisect\nbisect.insort($L, $k)",
    "from operator import setitem\nsetitem($D, 'c', $k)",
    "alias$u = $L\nalias$u.append($k)",
    "alias$u = $L\nalias$u += [$k]",
    "add$u = $L.append\nadd$u($k)",
    "list(map($L.append, [$k]))",
    "list.append($L, $k)",
    "def fill$u():\n    $L.append($k)\nfill$u()",
    "def fill$u(rows):\n    rows.append($k)\nfill$u($L)",
    "def fill$u(rows=$L):\n    rows.append($k)\nfill$u()",
    "def set$u():\n    global $N\n    $N = $k\ndef set_up$u():\n    set$u()\nset_up$u()",
    "def get$u():\n    return $L\nget$u().append($k)",
    "def step():\n    $L.append($k)\nstep()",
    "def unused$u():\n    $L.clear()",
    "def note$u(f):\n    $L.append($k)\n    return f\n@note$u\ndef noted$u():\n    pass",
    "(lambda: $L.append($k))()",
    "class Maker$u:\n    def __init__(self):\n        $L.append($k)\nMaker$u()",
    "class Side$u:\n    $L.append($k)",
    "$B.add($k).add($N)",
    "$B.items = $L\n$B.add($k)",
    "$B.seen.append($k)",
    "setattr($B, 'items', [$k])",
    "globals()['$N'] = $k",
)
READINGS = ("list($L)", "sorted(map(str, $D.items()))", "$N", "[*$B.items, *$B.seen]")
DEFINITIONS = (
    "def $f():\n    return $value",
    "$f = lambda: $value",
    "def $f(at_start=$N):\n    return at_start, $value",
    "if $N:\n    def $f():\n        return $value\nelse:\n    def $f():\n        return 0",
    "def $f():\n    return $value\nold_$f = $f\ndef $f():\n    return [old_$f()]",
    "def twice$f(f):\n    return lambda: [f(), f()]\n"
    "def $f():\n    return $value\n$f = twice$f($f)",
    "def ${f}_helper():\n    return $value\ndef $f():\n    return ${f}_helper()",
)
STRAY = (
    "main()",
    "name = input('Name? ')",
    "while True:\n    pass",
    "print(1 / 0)",
    "def broken(:\n    pass",
    "!clear",
    "%matplotlib inline",
    "raise SystemExit",
)
MAIN = "def main():\n    LIST0.append(input())"
# The module's file, the lines that import it, and what its names then start with.
IMPORTS = (
    ("tools.py", "import tools", "tools."),
    ("tools.py", "import tools as kit", "kit."),
    ("tools.py", "import math, tools", "tools."),
    ("tools.py", "from tools import *", ""),
    ("tools.py", "from tools import LIST0, LIST1, DICT0, DICT1, NUMBER0, NUMBER1, BOX0, BOX1", ""),
    ("tools.py", "import importlib\nkit = importlib.import_module('tools')", "kit."),
    ("arcade/tools.py", "import arcade.tools", "arcade.tools."),
    ("arcade/tools.py", "from arcade import tools", "tools."),
    ("arcade/tools.py", "from arcade import tools as kit", "kit."),
    ("arcade/__init__.py", "import arcade", "arcade."),
)
_KINDS = {"L": "LIST", "M": "LIST", "D": "DICT", "N": "NUMBER", "B": "BOX"}
_NEEDS_A_BARE_NAME = ("global ", ":=", "globals()", "$N:")


class Writer:
    def __init__(self, seed):
        self.chance, self._count = random.Random(seed), 0

    def _fill(self, template, prefix, **more):
        self._count += 1
        names = {key: f"{prefix}{kind}{self.chance.randrange(2)}" for key, kind in _KINDS.items()}
        digit = self.chance.randrange(10)
        return Template(template).substitute(names, k=digit, u=self._count, **more)

    def steps(self, count, prefix=""):
        usable = [s for s in STEPS if not (prefix and any(w in s for w in _NEEDS_A_BARE_NAME))]
        return [self._fill(step, prefix) for step in self.chance.choices(usable, k=count)]

    def start(self):
        return [START[key].format(f"{_KINDS[key]}{n}") for key in START for n in range(2)]

    def body(self, prefix=""):
        """The functions, in among the steps that their results depend on."""
        blocks = self.steps(self.chance.randint(2, 8), prefix)
        for name in FUNCTIONS:
            value = self._fill(self.chance.choice(READINGS), prefix)
            definition = self._fill(self.chance.choice(DEFINITIONS), prefix, f=name, value=value)
            blocks.insert(self.chance.randint(0, len(blocks)), definition)
        return blocks

    def with_stray_code(self, blocks):
        blocks = [MAIN, *blocks]
        for stray in self.chance.sample(STRAY, 2):
            blocks.insert(self.chance.randint(1, len(blocks)), stray)
        return blocks

    def with_module(self):
        """The text of each file."""
        path, line, prefix = self.chance.choice(IMPORTS)
        module = [*self.start(), *self.steps(3)]
        return {path: "\n".join(module), "game.py": "\n".join([line, *self.body(prefix)])}
