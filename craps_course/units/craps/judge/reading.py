"""Works out what one question is for.

Trying answers shows whether a question wants an amount, a yes or no, or just Enter. The function
that asks and the state of the game then show which question it is. Keywords only break ties.
"""

import ast
import re

from craps_course.checking.constructs import nodes
from craps_course.checking.questions import FILLER, MAX_WORDS, NONSENSE, Prober
from craps_course.harness import Asked
from craps_course.units.craps.judge.opening import as_pause, side_question
from craps_course.units.craps.judge.question import Question, Role
from craps_course.units.craps.judge.state import SittingState
from craps_course.units.craps.judge.wording import (
    ADDING,
    ASKS_AGE,
    BARE_ENTER,
    BETTING,
    ENGLISH,
    STAYING,
    YES_OR_NO,
    is_about_leaving,
    sounds_like,
)

AGE = "30"
"""Typed when a number is wanted before the balance. It will do for an age or a count of games."""
ASKING_HELPERS: dict[str, Role] = {
    "get_bank_balance": "balance",
    "get_wager_amount": "wager",
    "add_to_bank_balance": "amount",
    "continue_to": "continue",
}


class Reading:
    def __init__(self, prober: Prober, state: SittingState) -> None:
        self.prober, self.state = prober, state
        callers = prober.question.callers
        helpers = [name for name in callers if name in ASKING_HELPERS]
        self.helper = helpers[-1] if helpers else None
        self.helper_role = ASKING_HELPERS.get(self.helper or "")
        self.wording = prober.question.site.partition("] ")[2]
        self.number = "500" if state.phase == "opening" else FILLER
        self.before_play = not state.games and state.phase in ("opening", "betting")

    def question(self) -> Question:
        prober = self.prober
        if prober.is_discarded and self.helper_role != "continue":
            return Question("pause", "", spoils=sounds_like(self.wording))
        if prober.wants_number(self.number):
            return self._menu() or self._side_number() or Question(self._number_role())
        words = prober.yes_and_no()
        choices = list(words or prober.choices())
        if len(choices) == 1:
            return self._one_way(choices[0])
        question = self._choice(*words, english=True) if words else self._among(choices)
        if question.role == "unknown" and self.before_play:
            return side_question(prober, choices)
        return self._as_offered(question) if question.role in ("continue", "top_up") else question

    def _side_number(self) -> Question | None:
        """A question before the first game that wants a number but no money, such as an age."""
        if not self.before_play or self.helper:
            return None
        if ASKS_AGE.search(self.wording):
            return Question("pause", AGE)
        later = self.prober.run(AGE).asked[1:] if self.state.phase == "opening" else ()
        asks_balance = any("get_bank_balance" in asked.callers for asked in later)
        return Question("pause", AGE) if asks_balance else None

    def _as_offered(self, question: Question) -> Question:
        """The question with the words that a player would type, which may not be those it heeds."""
        path, heeded = self.prober.path, {question.yes, question.no}
        plain = heeded <= {"yes", "no"}
        if self.prober.asks_again("no") or (plain and path("yes") != path("no")):
            return question
        offered = YES_OR_NO.search(self.wording)
        yes, no = offered.groups() if offered else ("yes", "no")
        if path(yes) != path(no):
            return question._replace(yes=yes, no=no) if offered else question
        if plain or offered or (ENGLISH.search(self.wording) and not self._explains(heeded)):
            any_word = "" in heeded and path(NONSENSE) == path(yes)
            if question.role == "continue" and is_about_leaving(self.wording):
                yes, no = no, yes
            return Question(question.role, yes, no, question.role, any_word)
        # Every word is a yes, and we cannot read whether the player is told so.
        unexplained = "" in heeded and not BARE_ENTER.search(self.wording)
        return Question("unknown") if unexplained else question

    def _explains(self, answers: set[str]) -> bool:
        """Whether a player could know these answers, from the question or the program's text."""
        if answers == {"y", "n"}:
            return True
        if "" in answers:
            return bool(BARE_ENTER.search(self.wording))
        texts = [self.wording] + [
            node.value
            for node in nodes(self.prober.program)
            if isinstance(node, ast.Constant) and isinstance(node.value, str) and " " in node.value
        ]
        # "no" stands for any answer that the program does not look for.
        words = {"no", *re.findall(r"\w+", " ".join(texts).lower())}
        return all(answer.lower() in words or answer.isdigit() for answer in answers)

    def _menu(self) -> Question | None:
        """A question such as "1 to play, 2 to stop", which takes numbers but no money."""
        between_games = self.state.phase in ("decided", "continuing")
        if not between_games or self.helper_role == "wager" or self.state.balance < int(FILLER):
            return None
        if self.prober.path("1") == self.prober.path("2") == self.prober.path(FILLER):
            return None
        return self._among(self.prober.choices(("1", "2", "0", FILLER)))

    def _number_role(self) -> Role:
        phase, path = self.state.phase, self.prober.path(self.number)
        if phase == "opening":
            betting = self.helper_role == "wager" or (
                not self.helper_role and BETTING.search(self.wording)
            )
            return "wager" if betting and self.prober.path(FILLER).rolls_at_once else "balance"
        if phase == "topping_up" and not path.rolls_at_once:
            return "amount"
        if self.helper_role in ("balance", "wager", "amount"):
            return self.helper_role
        if path.rolls_at_once:
            return "amount" if phase == "topping_up" and ADDING.search(self.wording) else "wager"
        if ADDING.search(self.wording):
            return "amount"
        # Something like "how many games?" comes before the real wager.
        before_wager = any("get_wager_amount" in asked.callers for asked in self._next(self.number))
        return "unknown" if before_wager else "wager"

    def _one_way(self, answer: str) -> Question:
        """Read a question whose answer makes no difference to what comes next."""
        following = self._next(answer)
        helper_asks_more = bool(following) and self.helper in following[0].callers
        if self.helper_role == "amount" and helper_asks_more and self.state.phase != "topping_up":
            return Question("top_up")
        if self.helper_role and not helper_asks_more:
            return Question(self.helper_role, spoils=self.helper_role)
        if self.prober.keeps_number():
            return Question(self._number_role())
        path = self.prober.path
        if self.before_play:
            answers = ("", answer, "yes", "y", *self._offered_words())
            return as_pause(self.prober, [word for word in answers if path(word) == path(answer)])
        typed = "" if path("") == path(answer) else answer
        return Question("pause", typed, spoils=sounds_like(self.wording))

    def _offered_words(self) -> list[str]:
        """The short strings of the function that asks, one of which may be its word for yes."""
        piece = self.prober.program.piece((self.prober.question.callers or ("main",))[-1])
        return re.findall(r"""["'](\w{1,12})["']""", piece.source)[:MAX_WORDS] if piece else []

    def _among(self, choices: list[str]) -> Question:
        """Read a question with words of its own, taking for yes the one that leads further."""
        if len(choices) != 2:
            return Question("unknown")

        def reach(answer: str) -> tuple[bool, bool, int]:
            path = self.prober.path(answer)
            rolls = self.state.phase == "rolling" and path.rolls_at_once
            return rolls, not path.ends_at_once, path.questions_before_dice

        no, yes = sorted(choices, key=reach)
        return self._choice(self._as_typed(yes), self._as_typed(no), english=False)

    def _as_typed(self, word: str) -> str:
        """A player types `yes`, not `YES`, unless the question shows it that way."""
        plain = word.lower() in ("yes", "no", "y", "n") and word not in self.wording
        return word.lower() if plain else word

    def _choice(self, yes: str, no: str, *, english: bool) -> Question:
        role = self._choice_role(yes, no)
        backwards = self.prober.path(yes).ends_at_once and not self.prober.path(no).ends_at_once
        if role == "continue" and english and backwards and self.helper_role != "continue":
            # Either a bug, or a question about stopping. Only the words can tell.
            if is_about_leaving(self.wording):
                return Question(role, no, yes)
            return Question(role if STAYING.search(self.wording) else "unknown", yes, no)
        return Question(role, yes, no)

    def _choice_role(self, yes: str, no: str) -> Role:
        agreed, declined = self.prober.path(yes), self.prober.path(no)
        phase = self.state.phase
        can_end = agreed.ends_at_once or declined.ends_at_once
        if self.helper_role == "amount":
            return "top_up"
        if phase == "rolling" and agreed.rolls_at_once:
            return "pause"
        if phase == "continuing":
            asked_twice = self.helper_role == "continue" and can_end and self.state.balance > 0
            return "continue" if asked_twice else "top_up"
        if self.helper_role == "continue" or (can_end and not ADDING.search(self.wording)):
            return "continue"
        leads_to_amount = any("add_to_bank_balance" in asked.callers for asked in self._next(yes))
        if ADDING.search(self.wording) or (leads_to_amount and not can_end):
            return "top_up"
        return "continue" if phase in ("decided", "rolling") else "unknown"

    def _next(self, answer: str) -> list[Asked]:
        return self.prober.run(answer).asked[1:2]
