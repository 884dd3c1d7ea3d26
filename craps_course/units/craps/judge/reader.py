"""Works out what each of a program's questions is for. The judge and the dashboard share it.

Trying answers shows whether a question wants an amount, a yes or no, or just Enter. The function
that asks and the state of the game then show which question it is. Keywords only break ties.
"""

import re
from dataclasses import replace

from craps_course.checking.questions import FILLER, Prober
from craps_course.harness import Asked, Program, Request, Runner
from craps_course.units.craps.judge.question import Question, Role
from craps_course.units.craps.judge.referee import Referee
from craps_course.units.craps.judge.state import SittingState
from craps_course.units.craps.rules import faces

ASKING_HELPERS: dict[str, Role] = {
    "get_bank_balance": "balance",
    "get_wager_amount": "wager",
    "add_to_bank_balance": "amount",
    "continue_to": "continue",
}
_ADDING = re.compile(r"\b(add|top|deposit|reload|refill|funds|more money)", re.IGNORECASE)
_BETTING = re.compile(r"\b(wager|bet|stake)", re.IGNORECASE)
_LEAVING = re.compile(r"\b(quit|stop|exit|leave|cash out|done|enough|finish|end)", re.IGNORECASE)
_STAYING = re.compile(r"\b(continue|again|another|keep|more|play on|go on)", re.IGNORECASE)


class QuestionReader:
    def __init__(self, runner: Runner, program: Program) -> None:
        self.runner, self.program = runner, program
        self.known: dict[str, Question] = {}
        self.early_questions = 0
        """How often it asks "shall we play?" before the first game."""
        rolls = program.needed_by("main").piece("roll_die") or "roll_die" in dict(program.stand_ins)
        self.base = Request(
            "main",
            watch=("display_game_rules",),
            look_past=("roll_die", *ASKING_HELPERS),
            die="roll_die" if rolls else "",
        )
        """The request to add a script to."""
        shown = [runner.run(Request("roll_die", dice=(n,), seed=n)) for n in range(1, 7) if rolls]
        self.die_is_direct = all(
            run.value == face and len(run.draws) == 1 for face, run in enumerate(shown, start=1)
        )
        """Whether loading a face makes `roll_die` return that face."""
        self._fair_faces = all(run.draws and run.value in range(1, 7) for run in shown)

    def replace_indirect_die(self) -> None:
        """Use a die of ours if theirs gives 1 to 6, but not the face that we load."""
        self.base = replace(self.base, plain_die=self._fair_faces and not self.die_is_direct)

    def read(self, request: Request, question: Asked, referee: Referee) -> Question:
        """What `question` is for. `request` holds just the answers and dice that lead to it."""
        if question.site not in self.known:
            pauses = [site for site, known in self.known.items() if known.role == "pause"]
            prober = Prober(self.runner, self.program, request, question, faces(7, 7), pauses)
            self.known[question.site] = _Reading(prober, referee.state).question()
        return self.known[question.site]


class _Reading:
    def __init__(self, prober: Prober, state: SittingState) -> None:
        self.prober, self.state = prober, state
        callers = prober.question.callers
        helpers = [name for name in callers if name in ASKING_HELPERS]
        self.helper = helpers[-1] if helpers else None
        self.helper_role = ASKING_HELPERS.get(self.helper or "")
        self.wording = prober.question.site.partition("] ")[2]
        self.number = "500" if state.phase == "opening" else FILLER

    def question(self) -> Question:
        prober = self.prober
        if prober.is_discarded and self.helper_role != "continue":
            return Question("pause", "")
        if prober.wants_number(self.number):
            return self._menu() or Question(self._number_role())
        if words := prober.yes_and_no():
            return self._choice(*words, english=True)
        choices = prober.choices()
        if len(choices) == 1:
            return self._one_way(choices[0])
        return self._among(choices)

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
                not self.helper_role and _BETTING.search(self.wording)
            )
            return "wager" if betting and self.prober.path(FILLER).rolls_at_once else "balance"
        if phase == "topping_up" and not path.rolls_at_once:
            return "amount"
        if self.helper_role in ("balance", "wager", "amount"):
            return self.helper_role
        if path.rolls_at_once:
            return "amount" if phase == "topping_up" and _ADDING.search(self.wording) else "wager"
        if _ADDING.search(self.wording):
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
            return Question(self.helper_role)
        if self.prober.keeps_number():
            return Question(self._number_role())
        takes_enter = self.prober.path("") == self.prober.path(answer)
        return Question("pause", "" if takes_enter else answer)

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
            leaving, staying = _LEAVING.search(self.wording), _STAYING.search(self.wording)
            if leaving and (not staying or leaving.start() < staying.start()):
                return Question(role, no, yes)
            return Question(role if staying else "unknown", yes, no)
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
        if self.helper_role == "continue" or (can_end and not _ADDING.search(self.wording)):
            return "continue"
        leads_to_amount = any("add_to_bank_balance" in asked.callers for asked in self._next(yes))
        if _ADDING.search(self.wording) or (leads_to_amount and not can_end):
            return "top_up"
        return "continue" if phase in ("decided", "rolling") else "unknown"

    def _next(self, answer: str) -> list[Asked]:
        return self.prober.run(answer).asked[1:2]
