"""Remembers what each of a program's questions is for. The judge and the dashboard share it."""

from dataclasses import replace

from craps_course.checking.questions import Prober
from craps_course.harness import Asked, Program, Request, Runner
from craps_course.units.craps.judge.loaded_dice import examine_die
from craps_course.units.craps.judge.question import Question
from craps_course.units.craps.judge.reading import ASKING_HELPERS, Reading
from craps_course.units.craps.judge.referee import Referee
from craps_course.units.craps.rules import faces


class QuestionReader:
    def __init__(self, runner: Runner, program: Program) -> None:
        self.runner, self.program = runner, program
        self.known: dict[str, Question] = {}
        self.early_questions = 0
        """How often it asks "shall we play?" before the first game."""
        self._die = examine_die(runner, program, "main")
        self.die_is_direct, self.die_has_rivals = self._die.is_direct, self._die.has_rivals
        self.base = Request(
            "main",
            watch=("display_game_rules",),
            look_past=("roll_die", *ASKING_HELPERS),
            die=self._die.name,
        )
        """The request to add a script to."""

    def replace_indirect_die(self) -> None:
        """Use a die of ours if theirs gives 1 to 6, but not the face that we load."""
        self.base = replace(self.base, plain_die=self._die.needs_replacing)

    def start_again(self, *, only_die: bool) -> None:
        """Forget every question, since the dice will now fall differently."""
        self.base = replace(self.base, only_die=only_die)
        self.known, self.early_questions = {}, 0

    def read(self, request: Request, question: Asked, referee: Referee) -> Question:
        """What `question` is for. `request` holds just the answers and dice that lead to it."""
        if question.site not in self.known:
            pauses = [site for site, known in self.known.items() if known.role == "pause"]
            prober = Prober(self.runner, self.program, request, question, faces(7, 7), pauses)
            self.known[question.site] = Reading(prober, referee.state).question()
        return self.known[question.site]
