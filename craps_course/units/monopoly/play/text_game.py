"""The game in a terminal. An exported script carries this, so it needs only standard Python."""

import os
import random
from collections.abc import Callable
from typing import Any

from craps_course.units.monopoly.campus import BUILDINGS, TILE_TYPES

CLOSING = "end"


class Console(random.Random):
    """The players' keyboard, and dice that wait for Enter before each pair."""

    def __init__(self, seed: int | None) -> None:
        super().__init__(seed)
        self.read: Callable[[str], str] = input
        self.state: Any = None
        self.roller = ""
        self.held: int | None = None
        self.closed = False

    def ask(self, prompt: object = "") -> str:
        if self.closed:
            os._exit(0)  # A bare `except:` swallowed the SystemExit below.
        try:
            answer = self.read(str(prompt))
        except (EOFError, KeyboardInterrupt):
            answer = CLOSING
        if answer.strip().lower() == CLOSING:
            self.closed = True
            print("\nYou left the table.", flush=True)
            raise SystemExit(0)
        return answer

    def randint(self, a: int, b: int) -> int:
        if self.held is not None:
            face, self.held = self.held, None
            return face
        if (a, b) != (1, 6):
            return super().randint(a, b)
        self.show_players()
        self.ask(f"{self.roller}, press Enter to roll. ")
        face, self.held = super().randint(a, b), super().randint(a, b)
        print(f"[{face}] [{self.held}]")
        return face

    def show_players(self) -> None:
        print()
        for seat, player in enumerate(self.state.players):
            print(f"  {player.name:6}  {self.describe(seat, player)}")

    def describe(self, seat: int, player: Any) -> str:
        if player.status == "Bankrupt":
            return "bankrupt"
        at = player.position
        tile = BUILDINGS[at][1] if at in BUILDINGS else TILE_TYPES[at].replace("_", " ").title()
        place = "in jail" if player.status == "Jail" else f"on {at} {tile}"
        plots = [(number, self.state.tiles[number].building) for number in BUILDINGS]
        held = [f"{n} {b.truncated} (rent {b.get_rent()})" for n, b in plots if b.owner == seat]
        return f"{player.sanity:4} sanity  {place:18} {', '.join(held)}".rstrip()

    def ask_names(self) -> list[str]:
        while (count := self.ask("How many players (2 to 5)? ").strip()) not in tuple("2345"):
            print("Type a number from 2 to 5.")
        names: list[str] = []
        while len(names) < int(count):
            name = self.ask(f"Name of player {len(names) + 1}: ").strip()
            if 1 <= len(name) <= 6 and name not in names:
                names.append(name)
            else:
                print("Each player needs a different name, of 1 to 6 characters.")
        return names


def play_in_console(
    render_game: Any, game: Any, seed: int | None = None, read: Callable[[str], str] = input
) -> None:
    """Ask who is playing, then play one game through these two functions."""
    console = Console(seed)
    console.read = read
    print(f"Campus Monopoly. Type {CLOSING} at any question to stop.")
    console.state = render_game(console.ask_names(), console, console.ask)
    game_round = game.__globals__["game_round"]

    def announced(state: Any, player_id: int, *more: Any, **named: Any) -> Any:
        console.roller = state.players[player_id].name
        return game_round(state, player_id, *more, **named)

    game.__globals__["game_round"] = announced
    game(console.state)
    console.show_players()
