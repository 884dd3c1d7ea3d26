"""One sitting: the players' moves, and what the student's engine made of each."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any, NamedTuple

from craps_course.errors import CourseError
from craps_course.harness import Run
from craps_course.harness.live import Halted
from craps_course.units.casino.play.engine import HOUSE, Engine, Faces, HouseRules
from craps_course.units.casino.play.payouts import dollars, explain
from craps_course.units.casino.play.spots import COMES, POINTS, Spot

BANKROLL = 1000
SEATS = 4
NAME_LENGTH = 16


class Bet(NamedTuple):
    pid: int
    spot: Spot
    chips: int


class Switch(NamedTuple):
    serial: int
    override: bool | None


class Throw(NamedTuple):
    faces: Faces


class Join(NamedTuple):
    name: str


Move = Bet | Switch | Throw | Join


class Player(NamedTuple):
    name: str
    rack: int = BANKROLL


class Stack(NamedTuple):
    """A wager as it lies on the felt. It keeps its `serial` when it is pressed or travels."""

    serial: int
    pid: int
    spot: Spot
    amount: int
    odds: int
    override: bool | None


class Payout(NamedTuple):
    stack: Stack
    pay: int
    why: str


class Rolled(NamedTuple):
    faces: Faces
    call: str
    old_point: int
    point: int
    payouts: tuple[Payout, ...]
    stalled: bool
    """Whether the engine ignored it because nobody had a line bet up."""
    readings: str
    """What the roll's own methods say, for a table with no bets."""


@dataclass(frozen=True)
class Scene:
    """The table after a move, as plain data."""

    players: tuple[Player, ...] = (Player("Player 1"),)
    """The first has `pid` 1."""
    stacks: tuple[Stack, ...] = ()
    point: int = 0
    rolls: tuple[Rolled, ...] = ()
    """The latest few, newest first."""
    thrown: int = 0

    def player(self, pid: int) -> Player:
        return self.players[pid - 1]

    def stack(self, pid: int, spot: Spot) -> Stack | None:
        return next(
            (stack for stack in self.stacks if (stack.pid, stack.spot) == (pid, spot)), None
        )


class Refused(Exception):
    """The student's engine turned a move down with one of its own errors."""

    def __init__(self, run: Run) -> None:
        super().__init__(run.crash)
        self.run = run


class Sitting:
    """A move that fails changes nothing. It raises `Refused`, `Halted` or `CourseError`."""

    def __init__(self, engine: Engine, rules: HouseRules, seed: int, opening: Scene) -> None:
        self.engine, self.rules, self.seed = engine, rules, seed
        self.moves: list[Move] = []
        self.opening, self._scenes = opening, [opening]
        self._before_take_downs: list[tuple[int, list[Move], list[Scene]]] = []
        """For each take-down: how many moves it left, and the moves and scenes that it replaced."""
        self._rebuild()

    @property
    def scene(self) -> Scene:
        return self._scenes[-1]

    def next_dice(self) -> Faces:
        """The same for a seed and a count of rolls, so the same dice come after Undo."""
        chance = Random(f"{self.seed} {self.scene.thrown}")
        return chance.randint(1, 6), chance.randint(1, 6)

    def play(self, move: Move) -> Scene:
        self._allow(move)
        try:
            self._scenes.append(self.engine.live.call(partial(self._apply, move, self.scene)))
        except Halted as halted:
            if self.engine.is_refusal(halted.__cause__) and isinstance(move, Bet):
                raise Refused(halted.run) from None
            self._rebuild()
            raise
        self.moves.append(move)
        return self.scene

    def new_bets(self, pid: int) -> Counter[Spot]:
        """The chips that this player has put on each spot since the last roll."""
        chips: Counter[Spot] = Counter()
        for move in self.moves[self._after_last_roll :]:
            if isinstance(move, Bet) and move.pid == pid:
                chips[move.spot] += move.chips
        return chips

    def take_down(self, pid: int, spot: Spot) -> None:
        """Play the moves since the last roll again without this bet, as engines only take bets."""
        start, moves, scenes = self._after_last_roll, self.moves, self._scenes
        self.moves, self._scenes = moves[:start], scenes[: start + 1]
        try:
            self._rebuild()
            for move, before in zip(moves[start:], scenes[start:], strict=False):
                if not (isinstance(move, Bet) and (move.pid, move.spot) == (pid, spot)):
                    self._play_again(move, before)
        except (Refused, Halted, CourseError):
            self.moves, self._scenes = moves, scenes
            self._rebuild()
            raise
        self._before_take_downs.append((len(self.moves), moves, scenes))

    @property
    def can_undo(self) -> bool:
        return bool(self.moves or self._before_take_downs)

    def undo(self) -> None:
        if self._before_take_downs and self._before_take_downs[-1][0] == len(self.moves):
            _, self.moves, self._scenes = self._before_take_downs.pop()
        else:
            del self.moves[-1], self._scenes[-1]
        self._rebuild()

    @property
    def _after_last_roll(self) -> int:
        rolls = (at for at in reversed(range(len(self.moves))) if isinstance(self.moves[at], Throw))
        return next(rolls, -1) + 1

    def _play_again(self, move: Move, before: Scene) -> None:
        """Odds and switches go with their bet. `before` is the scene that the move was made in."""
        if isinstance(move, Switch):
            was = next(stack for stack in before.stacks if stack.serial == move.serial)
            if stack := self.scene.stack(was.pid, was.spot):
                self.play(move._replace(serial=stack.serial))
        elif not (isinstance(move, Bet) and self._lacks_its_bet(move)):
            self.play(move)

    def _lacks_its_bet(self, move: Bet) -> bool:
        return move.spot.odds and not self.scene.stack(move.pid, move.spot.flat)

    def _allow(self, move: Move) -> None:
        """The engine knows nothing of seats and bankrolls, so those rules are the table's."""
        if isinstance(move, Join) and len(self.scene.players) >= SEATS:
            raise CourseError(f"All {SEATS} seats are taken.")
        if isinstance(move, Join):
            name = _name(move, self.scene)
            if any(name.casefold() == player.name.casefold() for player in self.scene.players):
                raise CourseError(f"{name} is already playing. Each player needs their own name.")
        if isinstance(move, Switch) and all(s.serial != move.serial for s in self.scene.stacks):
            raise CourseError(f"No bet numbered {move.serial} is up.")
        if not isinstance(move, Bet):
            return
        player = self.scene.player(move.pid)
        if move.chips > player.rack:
            raise CourseError(f"{player.name} has only {dollars(player.rack)}.")
        if self._lacks_its_bet(move):
            needed = move.spot.flat.title
            raise CourseError(f"Odds go behind a bet, and {player.name} has none on {needed}.")

    def _rebuild(self) -> None:
        """Repeat the moves on a new game, since the student's objects cannot be rolled back."""
        self._game = self.engine.live.call(partial(self.engine.game, self.rules))
        self._placed: dict[int, tuple[Any, int, Spot]] = {}
        self._serials = 0
        for move, scene in zip(self.moves, self._scenes, strict=False):
            self.engine.live.call(partial(self._apply, move, scene, explaining=False))

    def _apply(self, move: Move, scene: Scene, explaining: bool = True) -> Scene:
        if isinstance(move, Join):
            return replace(scene, players=(*scene.players, Player(_name(move, scene))))
        if isinstance(move, Bet):
            scene = self._bet(move, scene)
        elif isinstance(move, Throw):
            scene = self._throw(move.faces, scene, explaining)
        else:
            self._switch(move)
        up = [wager for wager in self._game.player_bets if wager.pid != HOUSE]
        self._placed = {id(wager): self._placed[id(wager)] for wager in up}
        return replace(scene, stacks=tuple(map(self._stack, up)), point=_point(self._game))

    def _bet(self, move: Bet, scene: Scene) -> Scene:
        self._game.make_bet(self.engine.wager(*move), self.rules.can_press_main)
        for wager in self._game.player_bets:
            if id(wager) not in self._placed:
                self._serials += 1
                self._placed[id(wager)] = wager, self._serials, move.spot.flat
        return _paid(scene, move.pid, -move.chips)

    def _switch(self, move: Switch) -> None:
        for wager, serial, _ in self._placed.values():
            if serial == move.serial and move.override is None:
                wager.set_normal_action()
            elif serial == move.serial:
                wager.set_override(move.override)

    def _throw(self, faces: Faces, scene: Scene, explaining: bool) -> Scene:
        game, roll = self._game, self.engine.make("DiceRoll", *faces)
        payouts: list[Payout] = []
        stalls = []

        def settle(wager: Any, pay: int) -> None:
            if wager is None:
                stalls.append(pay)
            else:
                why = explain(game, wager, roll, pay) if explaining else ""
                payouts.append(Payout(self._stack(wager), _whole(pay, "A pay"), why))

        self.engine.settle(game, roll, settle)
        readings = "" if self.engine.spots else _readings(roll)
        points = scene.point, _point(game)
        rolled = Rolled(faces, str(roll), *points, tuple(payouts), bool(stalls), readings)
        for stack, pay, _ in payouts:
            scene = _paid(scene, stack.pid, stack.amount + stack.odds + pay)
        return replace(scene, rolls=(rolled, *scene.rolls[:15]), thrown=scene.thrown + 1)

    def _stack(self, wager: Any) -> Stack:
        _, serial, spot = self._placed[id(wager)]
        if spot.key in COMES and _point(wager.bet) in POINTS:
            spot = replace(spot, number=_point(wager.bet))
        amounts = _whole(wager.amount, "An amount"), _whole(wager.odds_amount, "An odds amount")
        return Stack(serial, wager.pid, spot, *amounts, wager.override)


def _name(move: Join, scene: Scene) -> str:
    typed = " ".join(move.name.split())[:NAME_LENGTH].strip()
    return typed or f"Player {len(scene.players) + 1}"


def _paid(scene: Scene, pid: int, chips: int) -> Scene:
    players = list(scene.players)
    players[pid - 1] = scene.player(pid)._replace(rack=scene.player(pid).rack + chips)
    return replace(scene, players=tuple(players))


def _readings(roll: Any) -> str:
    return (
        f"die1 is {roll.die1!r}, die2 is {roll.die2!r}, roll_value() gives {roll.roll_value()!r} "
        f"and is_valid_point() gives {roll.is_valid_point()!r}."
    )


def _point(holder: Any) -> int:
    return _whole(holder.point_value, "A point_value")


def _whole(value: Any, what: str) -> int:
    if type(value) is not int:
        raise TypeError(f"{what} must be an int, and your code gave {value!r}")
    return value
