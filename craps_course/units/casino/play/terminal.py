"""The table as text: one typed command for each move."""

import re

from craps_course.play.terminal import report
from craps_course.units.casino.play import words
from craps_course.units.casino.play.dealer import Dealer
from craps_course.units.casino.play.payouts import dollars
from craps_course.units.casino.play.sitting import Bet, Join, Switch, Throw
from craps_course.units.casino.play.spots import HOPS, LINES, SPOTS, Spot
from craps_course.workbook import Work

HELP = """\
  pass 10, come 5, place 6 12    bet: the spot, then the chips
  odds 30, come 6 odds 25        odds behind your line bet, or behind a come bet
  Enter, or roll                 throw the dice; roll 3 4 loads them
  off 2, on 2, normal 2          switch the bet with that number
  join NAME, player 2            add a player; take another's turn
  spots, undo, help, quit        spots lists every bet with its house edge"""
_SHORT = {"pass": "pass line", "dont pass": "dont pass line"}


def play_in_terminal(work: Work, seed: int) -> int:
    """Returns 0 when the player leaves, and 1 if the engine is unwritten or breaks."""
    commands = _Commands(Dealer(work, seed))
    dealer = commands.dealer
    if dealer.sitting:
        print(f"{HELP}\n\n{dealer.said}")
    try:
        while dealer.blocker is None:
            typed = input(commands.prompt()).strip()
            if typed.lower() in ("quit", "q", "exit"):
                break
            commands.obey(typed)
    except (EOFError, KeyboardInterrupt):
        print()
    if dealer.blocker is None:
        print("You left the table.")
    return report(dealer.blocker)


class _Commands:
    def __init__(self, dealer: Dealer) -> None:
        self.dealer, self.pid = dealer, 1

    def prompt(self) -> str:
        scene = self.dealer.scene
        self.pid = min(self.pid, len(scene.players))
        lines = [
            f"  [{stack.serial}] {stack.spot.title} {dollars(stack.amount)}"
            + (f" with {dollars(stack.odds)} odds" if stack.odds else "")
            + ("" if stack.override is None else f", {words.OVERRIDES[bool(stack.override)]}")
            for stack in scene.stacks
            if stack.pid == self.pid
        ]
        player, puck = scene.player(self.pid), f"Point {scene.point}" if scene.point else "Come-out"
        return "\n".join(["", *lines, f"{puck} | {player.name} {dollars(player.rack)} > "])

    def obey(self, typed: str) -> None:
        dealer, text, thrown = self.dealer, _tidy(typed), self.dealer.scene.thrown
        if text in ("help", "spots"):
            print(HELP if text == "help" else self._spots())
            return
        self._move(typed, text)
        print(dealer.said)
        for paid in dealer.scene.rolls[0].payouts if dealer.scene.thrown > thrown else ():
            print(f"  {words.payout(dealer.scene, paid)}{paid.why and f': {paid.why}'}.")

    def _move(self, typed: str, text: str) -> None:
        dealer = self.dealer
        if text in ("", "roll", "r") and dealer.sitting:
            dealer.play(Throw(dealer.sitting.next_dice()))
        elif found := re.fullmatch(r"roll ([1-6]) ([1-6])", text):
            dealer.play(Throw((int(found[1]), int(found[2]))))
        elif text == "undo":
            undone = dealer.undo()
            dealer.said = dealer.said or ("Undone." if undone else "There is nothing to undo.")
        elif text.split()[0] == "join":
            if dealer.play(Join(typed[4:])):
                self.pid = len(dealer.scene.players)
        elif found := re.fullmatch(r"player ([1-9])", text):
            self.pid = min(int(found[1]), len(dealer.scene.players))
            dealer.say(f"{dealer.scene.player(self.pid).name} is betting.")
        elif found := re.fullmatch(r"(on|off|normal) ([0-9]{1,9})", text):
            dealer.play(Switch(int(found[2]), {"on": True, "off": False}.get(found[1])))
        elif (found := re.fullmatch(r"(.+) ([0-9]{1,9})", text)) and (spot := self._spot(found[1])):
            if spot in dealer.engine.spots:
                dealer.play(Bet(self.pid, spot, int(found[2])))
            else:
                dealer.say(f"{spot.maker} is not written yet.")
        else:
            dealer.say("The dealer does not know that one. Type help, or spots.")

    def _spot(self, name: str) -> Spot | None:
        if name == "odds":
            mine = (stack.spot for stack in self.dealer.scene.stacks if stack.pid == self.pid)
            return next((spot for spot in mine if spot.key in LINES), Spot(LINES[0])).behind
        known = (*SPOTS, *HOPS, *self.dealer.engine.spots)
        named = {_tidy(text): spot for spot in known for text in (spot.title, spot.id)}
        return named.get(_SHORT.get(name, name))

    def _spots(self) -> str:
        edges = ((spot, self.dealer.edges.of(spot)) for spot in self.dealer.engine.spots)
        cells = [f"{_tidy(spot.title):<20}{words.percent(edge):>7}" for spot, edge in edges]
        rows = -(-len(cells) // 2)
        return "\n".join("  " + "      ".join(cells[row::rows]) for row in range(rows))


def _tidy(text: str) -> str:
    return " ".join(re.sub(r"[-_]", " ", re.sub("['\u2019$,]", "", text.lower())).split())
