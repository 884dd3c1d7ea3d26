"""The simulated player, who follows a plan for a sitting whatever order the questions come in."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from craps_course.harness import Asked, Drew, Reply, Request, Run
from craps_course.units.craps.judge.findings import Findings
from craps_course.units.craps.judge.question import Question
from craps_course.units.craps.judge.reader import QuestionReader
from craps_course.units.craps.judge.referee import Referee
from craps_course.units.craps.judge.sittings import ORDINARY, VISIBLE, Sitting
from craps_course.units.craps.rules import faces

Plans = Mapping[str, tuple[str, ...]]
SPARE = 3
"""Extra answers of each kind, so that a program which asks too often can still be followed."""
MAX_QUESTIONS = 80
"""Different questions to learn before giving up on a program."""


@dataclass(frozen=True)
class Played:
    """One sitting as it went."""

    sitting: Sitting
    request: Request
    run: Run
    referee: Referee
    unreadable: Asked | None = None
    """A question whose purpose could not be worked out."""

    @property
    def findings(self) -> Findings:
        return self.referee.findings


def play(reader: QuestionReader, sitting: Sitting) -> Played:
    """Play the sitting, starting again each time that a new question has to be learnt."""
    while True:
        request = _request(reader, sitting)
        run = reader.runner.run(request)
        referee = Referee()
        for event in run.events:
            referee.see(event, reader.known.get(event.site) if isinstance(event, Asked) else None)
        if referee.state.early_questions > reader.early_questions < SPARE:
            reader.early_questions = referee.state.early_questions
            continue
        asked = run.question
        if asked and asked.site not in reader.known and len(reader.known) < MAX_QUESTIONS:
            reader.read(as_script(request, run), asked, referee)
            continue
        question = reader.known.get(asked.site) if asked else None
        if asked and (question is None or question.role == "unknown"):
            return Played(
                sitting, request, run, referee, None if referee.findings.derailed else asked
            )
        referee.finish(run, question)
        return Played(sitting, request, run, referee)


def find_the_dice(reader: QuestionReader) -> None:
    """Take draws outside `roll_die` to be for show, if the games come out right without them."""
    if not reader.die_has_rivals:
        return
    reader.start_again(only_die=True)
    for sitting in VISIBLE:
        played = play(reader, sitting)
        faults = played.findings.faults
        if played.unreadable or any(fault.kind.derails for fault in faults):
            reader.start_again(only_die=False)
            return


def learn_usual_questions(reader: QuestionReader) -> None:
    """Play some short sittings, so that no question has to be learnt late in a long one."""
    find_the_dice(reader)
    for sitting in ORDINARY:
        play(reader, sitting)


def as_script(request: Request, run: Run, moves: int | None = None) -> Request:
    """The same run, or its first moves, as a script that a student could repeat by hand."""
    made = [event for event in run.events if isinstance(event, Asked | Drew)][:moves]
    typed = tuple(str(move.answer) for move in made if isinstance(move, Asked))
    dice = request.dice[: len(made) - len(typed)]
    return replace(request, typed=typed, dice=dice, replies={}, plans={})


def _request(reader: QuestionReader, sitting: Sitting) -> Request:
    dice, plans = _script(sitting, reader.early_questions)
    replies = {site: _reply(question) for site, question in reader.known.items()}
    used = {reply.plan: plans[reply.plan] for reply in replies.values() if reply.plan in plans}
    return replace(reader.base, dice=dice, replies=replies, plans=used)


@lru_cache(maxsize=256)
def _reply(question: Question) -> Reply:
    return Reply(question.role, {"yes": question.yes, "no": question.no})


@lru_cache(maxsize=256)
def _script(sitting: Sitting, early_questions: int) -> tuple[tuple[int, ...], Plans]:
    """The dice, and the answers for each role. Every student gets the same ones."""
    games = sitting.games
    dice = faces(*(total for game in games for total in game.totals))
    wagers = [str(wager) for game in games for wager in game.wagers]
    going_on = early_questions + len(games) - 1 + sitting.plays_on
    plans = {
        "balance": (str(sitting.balance),) * (len(games) + 1),
        "wager": (*wagers, *wagers[-1:] * SPARE),
        "continue": ("yes",) * going_on + ("no",) * SPARE,
        "top_up": (*("yes" if game.top_up else "no" for game in games), *("no",) * SPARE),
        "amount": (*(str(game.top_up) for game in games if game.top_up), *("0",) * SPARE),
        "pause": ("yes",) * (3 * len(dice) + 10 * len(games) + 20),
    }
    # One throw more than the rules need, to show what a program does that rolls on.
    return dice + faces(8), plans
