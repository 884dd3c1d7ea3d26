"""What one of a program's questions is for."""

from typing import Literal, NamedTuple

Role = Literal["balance", "wager", "continue", "top_up", "amount", "pause", "unknown"]


class Question(NamedTuple):
    role: Role
    yes: str = "yes"
    """This program's word for yes. For a pause, what gets past it."""
    no: str = "no"
    spoils: Role | None = None
    """If it does the same for yes and no: the choice that it was meant to give the player."""
    any_word: bool = False
    """Whether that is because it only tests for an empty answer, as `if reply:` does."""

    def agrees(self, answer: str) -> bool | None:
        """Whether the answer is this question's yes, or None if it is neither word."""
        return {self.yes: True, self.no: False}.get(answer)
