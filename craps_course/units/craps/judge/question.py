"""What one of a program's questions is for."""

from typing import Literal, NamedTuple

Role = Literal["balance", "wager", "continue", "top_up", "amount", "pause", "unknown"]


class Question(NamedTuple):
    role: Role
    yes: str = "yes"
    """This program's word for yes. For a pause, what gets past it."""
    no: str = "no"

    def agrees(self, answer: str) -> bool | None:
        """Whether the answer is this question's yes, or None if it is neither word."""
        return {self.yes: True, self.no: False}.get(answer)
