"""One pass through a game: the student's code runs, and is fed recorded moves until they end."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import cycle, islice
from random import Random
from types import FunctionType
from typing import Any, NamedTuple

from craps_course.harness import Program, Run
from craps_course.harness.live import Halted, LiveProgram
from craps_course.play.tables import Table
from craps_course.units.monopoly.campus import BUILDINGS
from craps_course.units.monopoly.play.autoplay import decide
from craps_course.units.monopoly.play.drivers import practice_turn, set_up
from craps_course.units.monopoly.play.position import Misplay, Position, read_position
from craps_course.units.monopoly.play.record import MAX_MOVES, Kind, Move, Question, Record

PRACTICE_TURNS = 1000
_WATCHED = ("home", "jail", "tax", "chance", "pay_rent", "bankrupt")
_OFFERS: dict[str, Kind] = {"buy_building": "buy", "upgrade_building": "upgrade"}


class Call(NamedTuple):
    name: str
    args: Sequence[Any]


class _Dice(Random):
    """Real dice, which wait for a move before each pair."""

    match: "Match"
    first: int | None = None

    def randint(self, a: int, b: int) -> int:
        if (a, b) != (1, 6):
            return super().randint(a, b)
        if self.first is None:
            self.match.wait("roll")
            self.first = super().randint(a, b)
            return self.first
        pair, self.first = (self.first, super().randint(a, b)), None
        self.match.rolled(pair)
        return pair[1]

    def shuffle(self, x: Any) -> None:
        super().shuffle(x)
        if self.match.inside("chance"):
            self.match.drew(x[0])


class Match:
    """Plays the record's moves, then up to `automatic` more for the seats in `reserves`.

    `reserves` gives the sanity that the computer keeps back at each of those seats.
    A subclass follows the game by overriding `look`, `rolled`, `drew`, `fell_short` and `printed`.
    """

    def __init__(
        self,
        program: Program,
        table: Table,
        record: Record,
        reserves: Mapping[int, int],
        automatic: int,
    ) -> None:
        self.live = LiveProgram(program, seed=record.seed)
        self.table, self.record, self._reserves = table, record, reserves
        self._last_automatic = len(record.moves) + automatic
        self.state: Any = None
        self.moves: list[Move] = []
        self.calls: list[Call] = []
        self.turn = self.player = self._estate = 0
        self.question: Question | None = None
        self.winner: int | None = None
        self.failure: Run | Misplay | None = None

    def look(self) -> None:
        """The state may have changed."""

    def rolled(self, dice: tuple[int, int]) -> None:
        """The player whose turn it is threw these."""

    def drew(self, card: Any) -> None:
        """This card is at the front of the deck as `chance` begins."""

    def fell_short(self, debtor: int, amount: int) -> None:
        """`bankrupt` has been called."""

    def printed(self, *values: object, **options: Any) -> None:
        """Takes the place of `print`."""

    def inside(self, name: str) -> bool:
        return any(call.name == name for call in self.calls)

    def run(self) -> None:
        """Ends with a `question`, a `failure`, or neither if the game is over."""
        try:
            self.live.call(self._play)
        except Halted as halt:
            if self.question is None:
                cause = halt.__cause__
                self.failure = cause if isinstance(cause, Misplay) else halt.run

    def _play(self) -> None:
        work, rng = self.live.names, _Dice(self.record.seed)
        rng.match = self
        self._wrap_functions(work)
        names = [seat.name for seat in self.record.seats]
        state = set_up(self.table, work, names, rng, partial(self.wait, None))
        if len(getattr(state, "players", ())) != len(names):
            raise Misplay(f"render_game did not return a state with {len(names)} players.")
        self.state = state
        self.look()
        winner = work.game(state) if "game" in self.table.needs else self._take_turns(work)
        self.look()
        if "game" in self.table.needs and winner not in range(len(names)):
            raise Misplay(f"game returned {winner!r:.40}, and not the winner's id.")
        self.winner = None if winner is None else int(winner)

    def _take_turns(self, work: Any) -> int | None:
        turn = partial(self._turn, partial(practice_turn, self.table, work))
        turn = work.game_round if "game_round" in self.table.needs else turn
        players = self.state.players
        for seat in islice(cycle(range(len(players))), PRACTICE_TURNS):
            left = [at for at, player in enumerate(players) if player.status != "Bankrupt"]
            if len(left) == 1:
                return left[0]
            if seat in left:
                turn(self.state, seat)
        return None

    def _wrap_functions(self, work: Any) -> None:
        """Wrap the functions that tell whose turn it is, and what a question is about."""
        work.__builtins__["print"] = self.printed
        for name in ("game_round", *_WATCHED, *_OFFERS):
            if isinstance(function := getattr(work, name, None), FunctionType):
                wrapper = self._turn if name == "game_round" else partial(self._watch, name)
                function.__globals__[name] = partial(_by_position, wrapper, function)
                setattr(work, name, function.__globals__[name])

    def _turn(self, function: Callable[..., Any], state: Any, seat: int, *more: Any) -> Any:
        if self.calls or state.players[seat].status == "Bankrupt":
            return function(state, seat, *more)
        self.turn, self.player, made = self.turn + 1, seat, len(self.moves)
        value = self._watch("game_round", function, state, seat, *more)
        if len(self.moves) == made:
            raise Misplay("A turn went by with no dice from state.rng. roll must use rng.randint.")
        return value

    def _watch(self, name: str, function: Callable[..., Any], *args: Any) -> Any:
        self.look()
        if name == "chance" and self.state.deck:
            self.drew(self.state.deck[0])
        elif name == "bankrupt" and len(args) == 4 and not self.inside(name):
            self._estate = read_position(self.state).estate(args[2]) - args[1]
            self.fell_short(args[2], args[1])
        self.calls.append(Call(name, args))
        try:
            value = function(*args)
            self.look()
        finally:
            self.calls.pop()
        return value

    def wait(self, kind: Kind | None, prompt: object = "") -> str:
        """The next move's answer. With no move left, this stops the student's code."""
        if self.question is None:
            self.look()
            if (move := self._next_move(kind or self._kind(), str(prompt))) is not None:
                self.moves.append(move)
                if not len(self.moves) % 16:
                    self.live.renew()
                return move.answer
        # The harness's `input` stops the run in a way that a bare `except:` cannot swallow.
        return str(self.live.names.__builtins__["input"]())

    def _next_move(self, kind: Kind, prompt: str) -> Move | None:
        count, recorded = len(self.moves), self.record.moves
        if count < len(recorded) and recorded[count].kind == kind:
            return recorded[count]
        if count >= MAX_MOVES:
            raise Misplay(f"The game has not ended after {MAX_MOVES:,} moves.")
        may_play = len(recorded) <= count < self._last_automatic
        if kind == "roll" and may_play and self.player in self._reserves:
            return Move(kind)
        position = read_position(self.state)
        question = self._question(kind, prompt, position)
        if may_play and question.player in self._reserves:
            return Move(kind, decide(question, position, self._reserves[question.player]))
        self.question = question
        return None

    def _kind(self) -> Kind:
        if self.state is None:
            raise Misplay("render_game called ask. It should only keep it in the state.")
        name = self.calls[-1].name if self.calls else ""
        if name in ("bankrupt", "pay_rent", "chance"):
            return "give"
        if name in _OFFERS:
            return _OFFERS[name]
        # A turn may make the offer itself, without calling the function for it.
        at = self.state.players[self.player].position
        if "buy_building" not in self.table.needs or at not in BUILDINGS:
            return "other"
        return "buy" if self.state.tiles[at].building.owner is None else "upgrade"

    def _question(self, kind: Kind, prompt: str, position: Position) -> Question:
        tile = position.players[self.player].tile
        if kind in ("buy", "upgrade") and (plot := position.plots.get(tile)):
            costs = self.state.tiles[tile].building.cost
            price = plot.value if kind == "buy" else costs[min(plot.level + 1, 2)]
            return Question(kind, self.player, prompt, tile, price)
        name, args = self.calls[-1] if self.calls else ("", ())
        if name == "bankrupt":
            return Question(kind, args[2], prompt, tile, position.estate(args[2]) - self._estate)
        return Question(kind, args[1] if name == "pay_rent" else self.player, prompt, tile)


def _by_position(wrapper: Any, function: Any, *args: Any, **keywords: Any) -> Any:
    if keywords:
        bound = inspect.signature(function).bind(*args, **keywords)
        function, args = partial(function, **bound.kwargs), bound.args
    return wrapper(function, *args)
