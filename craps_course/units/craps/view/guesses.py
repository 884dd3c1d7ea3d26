"""Lets a class vote on what the next roll will do, and keeps its score."""

from functools import partial
from itertools import product

import ipywidgets as widgets

from craps_course.ui.dashboard.controls import button
from craps_course.ui.dashboard.frame import styled
from craps_course.ui.dashboard.markup import Panel, html
from craps_course.units.craps.play.throws import Throw, ruling

CHOICES = {"win": "Win", "loss": "Lose", "neither": "Roll on"}
INVITATION = "Take a vote, then press the room's choice."


class Guesses:
    def __init__(self) -> None:
        self.guess: str | None = None
        self.settled: tuple[tuple[int, str, Throw], ...] = ()
        """The number of each roll that was guessed at, the guess, and the throw."""
        self._rolls, self._roll_is_due = 0, False
        self._told_at: int | None = 0
        """The count of rolls after the move that settled a guess. Auto-roll makes several."""
        self.buttons = {
            outcome: button(label, partial(self._choose, outcome), "ct-guess")
            for outcome, label in CHOICES.items()
        }
        self.words = Panel()
        title = Panel(html("<h2>What will the next roll do?</h2>"))
        row = styled(widgets.HBox(list(self.buttons.values())), "ct-row")
        self.widget = styled(widgets.VBox([title, row, self.words]), "ct-card")

    def settle(self, number: int, throw: Throw) -> None:
        if self.guess is not None:
            self.settled += ((number, self.guess, throw),)
            self._told_at = None
        self.guess = None

    def draw(self, rolls: int, roll_is_due: bool) -> None:
        """A guess at a roll that has been undone is forgotten with it."""
        self._rolls, self._roll_is_due = rolls, roll_is_due
        if self._told_at is None:
            self._told_at = rolls
        self.settled = tuple(guessed for guessed in self.settled if guessed[0] <= rolls)
        for outcome, choice in self.buttons.items():
            (choice.add_class if outcome == self.guess else choice.remove_class)("ct-chosen")
        self.words.value = html('<div class="ct-verdict" role="alert">{}</div>', self._verdict())

    def _choose(self, outcome: str) -> None:
        self.guess = None if outcome == self.guess else outcome
        self.draw(self._rolls, self._roll_is_due)

    def _verdict(self) -> str:
        if self.guess is not None:
            then = "Now roll." if self._roll_is_due else "That stands for the next roll."
            return html("The room says <b>{}</b>. {}", CHOICES[self.guess], then)
        if not self.settled:
            return INVITATION
        number, guess, throw = self.settled[-1]
        right = sum(said == _due(thrown) for _, said, thrown in self.settled)
        score = f"The room has {right} right out of {len(self.settled)}."
        if self._rolls not in (number, self._told_at):
            return f"{INVITATION} {score}"
        ways = sum(
            _outcome(ruling(sum(dice), throw.point)) == guess
            for dice in product(range(1, 7), repeat=2)
        )
        odds = f"By the rules, {CHOICES[guess]} had {ways} chances in 36."
        lawful = _due(throw) == _outcome(throw.verdict)
        return html("<b>{}</b> ", "Yes!" if guess == _due(throw) else "No.") + (
            f"{odds if lawful else 'But this game did not follow the rules.'} {score}"
        )


def _due(throw: Throw) -> str | None:
    """A room that knows the rules is right, whatever a faulty game makes of the dice."""
    real = all(type(die) is int for die in throw.dice)
    return _outcome(ruling(sum(throw.dice), throw.point) if real else throw.verdict)


def _outcome(verdict: str | None) -> str | None:
    return "neither" if verdict == "point_set" else verdict
