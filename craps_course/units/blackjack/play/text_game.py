"""Both games as text. An exported script carries this code, so it imports nothing of ours."""

import argparse
import random
from collections.abc import Callable
from typing import Any

RESULTS = {"win": "You win!", "push": "A push.", "lose": "You lose."}


def play_duel(duel: Any, score: Callable[[list[str]], int]) -> None:
    """Play duels in the terminal, until the player has had enough."""
    while True:
        duel.new_game()
        while duel.phase == "player":
            print("\nDealer Hand:", duel.dealer_hand[0], "??")
            print("Player Hand:", *duel.player_hand, f"({score(duel.player_hand)})")
            answer = input("Hit or stay? ").strip().lower()
            if answer in ("h", "hit"):
                duel.hit()
            elif answer in ("s", "stay"):
                duel.stay()
        print("\nDealer Hand:", *duel.dealer_hand, f"({score(duel.dealer_hand)})")
        print("Player Hand:", *duel.player_hand, f"({score(duel.player_hand)})")
        print(RESULTS.get(duel.result, duel.result))
        if input("New game? ").strip().lower() not in ("y", "yes"):
            return


def play_table(table: str, names: dict[str, Any], seed: int | None) -> None:
    """Play the casino or the duel, with the functions in `names`."""
    for name in ("Duel", "calc_score") if table == "duel" else ("main",):
        if name not in names:
            raise SystemExit(f"{name} is not written yet.")
    if table == "duel":
        play_duel(names["Duel"](random.Random(seed)), names["calc_score"])
    else:
        names["main"](input, random.Random(seed), True)


def play_from_command_line(names: dict[str, Any]) -> None:
    """Play the table that the command line chooses."""
    parser = argparse.ArgumentParser(description="Play blackjack.")
    parser.add_argument("--table", choices=("casino", "duel"), default="casino")
    parser.add_argument("--seed", type=int, metavar="N", help="the same cards every time")
    parser.add_argument("--no-gui", action="store_true", help="a terminal always shows text")
    options = parser.parse_args()
    try:
        play_table(options.table, names, options.seed)
    except (EOFError, KeyboardInterrupt):
        print("\nYou left the table.")
