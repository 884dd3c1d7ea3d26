"""Stand-ins for a faulty helper, which show whether a case needs it."""

from collections.abc import Collection

from craps_course.harness import Piece, Printed, Program, Request, Run, Runner

_ORIGIN = "a tripwire"
# It prints as well as raising, because the code that calls it may catch the error.
_FUNCTION = """\
def {name}(*args, **keywords):
    print()
    raise NotImplementedError
"""
# A class may be inherited from, or named in an `except`, without being needed.
_CLASS = """\
class {name}(type):
    def __call__(cls, *args, **keywords):
        print()
        raise NotImplementedError
    def __getattr__(cls, name):
        if name.startswith("_"):
            raise AttributeError(name)
        cls()
{name} = {name}("{name}", (Exception,), {{}})
"""


class TripCounter:
    """A runner that counts the runs which set off a tripwire."""

    def __init__(self, runner: Runner) -> None:
        self._runner, self.trips = runner, 0

    def run(self, request: Request) -> Run:
        run = self._runner.run(request)
        self.trips += tripped(run)
        return run


def with_tripwires(program: Program, names: Collection[str]) -> Program:
    sources = {name: _CLASS if name[0].isupper() else _FUNCTION for name in names}
    wires = [Piece(text.format(name=name), _ORIGIN, 1, (name,)) for name, text in sources.items()]
    kept = [piece for piece in program.pieces if sources.keys().isdisjoint(piece.names)]
    return Program((*wires, *kept))


def tripped(run: Run) -> bool:
    places = [run.place, *(event.place for event in run.events if isinstance(event, Printed))]
    return any(place and place.origin == _ORIGIN for place in places)
