"""Sets up positions beside the student's code, calls it, and reports what happened.

This whole file travels as a scenario's source. So it imports nothing of ours, and `perform`
must be the last name that it defines.
"""

import json
import random
import sys
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

MISSING = "<no such attribute>"
PLAYER = ("status", "position", "sanity", "jail_count")


class RanOut(BaseException):
    """The case has no more dice, or no more answers."""


class Reseeded(Exception):
    """The game's rng was given a seed."""


class Rng:
    """Stands in for both `rng` and `ask`. Its shuffle moves three cards from front to back."""

    def __init__(self, dice: Any = (), answers: Any = (), strict: bool = False) -> None:
        self.dice, self.answers = dice, answers
        self.strict, self.seeded = strict, False
        """Whether a seed ends the case, and whether there has been one."""
        self.rolled: list[tuple[int, int]] = []
        self.other_ranges: list[tuple[int, int]] = []
        self.asked, self.echo = 0, False
        self.other_luck = False
        """Whether anything but a die or a shuffle was drawn, which may be only for a cheer."""

    def __getattr__(self, name: str) -> Any:
        method = getattr(random.Random(0), name)
        self.other_luck = True
        return method

    def __repr__(self) -> str:
        return "<rng>"

    def seed(self, a: Any = None, version: int = 2) -> None:
        self.seeded |= a is not None
        if self.strict and a is not None:
            raise Reseeded

    def randint(self, a: int, b: int) -> Any:
        if (a, b) != (1, 6):
            self.other_ranges.append((a, b))
            self.other_luck = True
            return a
        self.rolled.append((a, b))
        if len(self.rolled) > len(self.dice):
            raise RanOut
        return self.dice[len(self.rolled) - 1]

    def shuffle(self, x: Any) -> None:
        cards = list(x)
        for index, card in enumerate(cards[3:] + cards[:3]):
            x[index] = card

    def ask(self, prompt: object = "") -> Any:
        if self.echo:
            print(prompt)
        self.asked += 1
        if self.asked > len(self.answers):
            raise RanOut
        return self.answers[self.asked - 1]


@contextmanager
def unwatched() -> Iterator[None]:
    """Keeps the setting up out of "Watch it run"."""
    tracer = sys.gettrace()
    sys.settrace(None)
    try:
        yield
    finally:
        sys.settrace(tracer)


def arrange(work: Any, state: Any, position: Any) -> None:
    for (kind, index, name), value in position.items():
        if kind == "deck":
            state.deck.clear()
            state.deck.extend(work.Card(*card) for card in value)
        else:
            holder = state.players[index] if kind == "player" else state.tiles[index].building
            setattr(holder, name, value)


def read_position(state: Any) -> dict[Any, Any]:
    seen: dict[Any, Any] = {("deck", 0, "cards"): cards_in(state.deck)}
    for index, player in enumerate(state.players):
        for name in PLAYER:
            seen["player", index, name] = getattr(player, name)
    for index, tile in enumerate(state.tiles):
        if tile.building is not None:
            seen["tile", index, "owner"] = tile.building.owner
            seen["tile", index, "level"] = tile.building.level
    return seen


def cards_in(deck: Any) -> tuple[Any, ...]:
    return tuple((card.name, *card.effect) for card in deck)


def changes(before: dict[Any, Any], after: dict[Any, Any]) -> dict[Any, Any]:
    now = ((key, after.get(key, MISSING)) for key in before)
    return {
        key: new for key, new in now if type(new) is not type(before[key]) or new != before[key]
    }


def play(work: Any, name: str, script: Any, echo: bool = False) -> Any:
    names, position, args, dice, answers = script
    rng, function, value = Rng(dice, answers), getattr(work, name), None
    with unwatched():
        state = work.render_game(list(names), rng, rng.ask)
        arrange(work, state, position)
        before = read_position(state)
    args = [state.tiles[arg[1]].building if type(arg) is tuple else arg for arg in args]
    rng.echo, rng.other_luck, rng.strict = echo, False, True
    with suppress(RanOut):
        value = function(state, *args)
    with unwatched():
        return (
            changes(before, read_position(state)),
            value,
            len(rng.rolled),
            rng.asked,
            rng.other_luck,
        )


def show(work: Any, name: str, script: Any) -> Any:
    """As `play`, with each question printed as a terminal would."""
    return play(work, name, script, echo=True)


def use(work: Any, name: str, script: Any) -> Any:
    """Make an object, then a second, then call a method of the first."""
    args, other_args, attributes, given, call = script
    label: dict[int, str] = {}

    def read(thing: Any) -> dict[str, Any]:
        found = ((key, getattr(thing, key, MISSING)) for key in attributes)
        values: dict[str, Any] = {key: label.get(id(value), value) for key, value in found}
        return {key: list(v) if key == "cost" and v != MISSING else v for key, v in values.items()}

    if name == "Tile":
        with suppress(Exception):  # Without a Building that works, the words themselves will do.
            site, other_site = (work.Building("Old Gym", "Gym", [2, 4, 6]) for _ in range(2))
            label = {id(site): args[-1], id(other_site): other_args[1]}
            args, other_args = (args[0], site)[: len(args)], (other_args[0], other_site)
    thing = getattr(work, name)(*args)
    made = read(thing)
    with unwatched():
        other = getattr(work, name)(*other_args)
    disturbed, before = changes(made, read(thing)), read(other)
    for attribute, value in given.items():
        setattr(thing, attribute, value)
    ready = read(thing)
    value = getattr(thing, call[0])(*call[1:]) if call else None
    return made, changes(ready, read(thing)), value, disturbed | changes(before, read(other))


def call(work: Any, name: str, args: Any) -> Any:
    """The value or the words "a ValueError", and the arguments as they were left."""
    try:
        return getattr(work, name)(*args), args
    except ValueError:
        return "a ValueError", args


def roll(work: Any, name: str, dice: Any) -> Any:
    rng, value = Rng(dice, strict=True), None
    with suppress(RanOut):
        value = getattr(work, name)(rng)
    return value, rng.rolled + rng.other_ranges * (len(rng.rolled) < 2), rng.other_luck


def shuffled(work: Any, name: str, times: int) -> Any:
    decks = [getattr(work, name)(Rng(strict=True)) for _ in range(times)]
    return [None if deck is None else cards_in(deck) for deck in decks]


def set_up(work: Any, name: str, names: Any) -> Any:
    """What a new game holds, and whether it shares any object with an earlier game."""
    rng = Rng()
    with unwatched():
        earlier = getattr(work, name)(["Yak", "Emu"], Rng(), input)
    ask = rng.ask
    state = getattr(work, name)(list(names), rng, ask)
    sites = [tile.building for tile in state.tiles]
    parts = [*state.players, *state.tiles, *sites, state.deck]
    old = [*earlier.players, *earlier.tiles, *(t.building for t in earlier.tiles), earlier.deck]
    return {
        "shared": bool({id(part) for part in parts if part is not None} & set(map(id, old))),
        "players": [
            (player.name, *(getattr(player, n) for n in PLAYER)) for player in state.players
        ],
        "tile types": [tile.tile_type for tile in state.tiles],
        "buildings": [b and (b.name, b.truncated, tuple(b.cost), b.level, b.owner) for b in sites],
        "deck": list(cards_in(state.deck)),
        "seeded": rng.seeded,
        "kept": (state.rng is rng, state.ask is ask),
    }


def accepts(work: Any, name: str, names: Any) -> bool:
    try:
        getattr(work, name)(names, Rng(), input)
    except ValueError:
        return False
    return True


def pips(work: Any, name: str, rolls: Any) -> Any:
    """Each pip's visibility after these rolls in turn, or the words "a ValueError"."""
    circles = [ET.Element("circle") for _ in range(7)]
    try:
        for face in rolls:
            getattr(work, name)(face, circles)
    except ValueError:
        return "a ValueError"
    return [circle.get("visibility") for circle in circles]


def draw(work: Any, name: str, script: Any) -> Any:
    """Draw a position, then update the picture for each later one. None if there is no picture."""
    names, position, updates = script
    rng = Rng()
    with unwatched():
        state = work.render_game(list(names), rng, rng.ask)
        arrange(work, state, position)
        before = read_position(state)
        ui = work.init_ui(state) if updates else None
    ui = ui if updates else work.init_ui(state)
    if not isinstance(ui, ET.Element):
        return None
    changed = changes(before, read_position(state))
    for position, args in updates:
        arrange(work, state, position)
        before = read_position(state)
        work.update_ui(ui, state, *args)
        changed |= changes(before, read_position(state))
    return json.dumps(tree(ui)), changed


def tree(element: Any) -> Any:
    texts = [element.text or "", element.tail or "", *element.attrib.values()]
    if not all(isinstance(text, str) for text in texts):
        ET.tostring(element)  # Raises just as showing the picture would.
    tag = str(element.tag).rpartition("}")[2]
    words = " ".join(element.itertext()) if tag == "text" else ""
    return tag, element.attrib, words, [tree(child) for child in element]


def perform(work: Any, job: str, name: str, scripts: Any) -> Any:
    return [globals()[job](work, name, script) for script in scripts]
