"""What the table shows after each move: what the program did, and any note by the referee."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from craps_course.harness import Asked, Called, LocalRunner, Place, Request, Run
from craps_course.play.blockers import ORDINARY
from craps_course.play.tables import Table
from craps_course.units.craps.judge import (
    Fault,
    Question,
    QuestionReader,
    Referee,
    Role,
    learn_usual_questions,
)
from craps_course.units.craps.play.purse import Purse
from craps_course.units.craps.play.tables import has_money, how_to_run
from craps_course.units.craps.play.throws import Tally, Throw, as_returned, is_die_call
from craps_course.units.craps.play.wrong_returns import wrong_return
from craps_course.workbook import Work

MAX_DIGITS = 60
_TAKING_A_WAGER = {"get_wager_amount", "is_valid_wager_amount", "get_valid_wager"}


class Note(NamedTuple):
    sentence: str
    advice: str = ""
    place: Place | None = None


@dataclass(frozen=True)
class Scene:
    tally: Tally = field(default_factory=Tally)
    purse: Purse = field(default_factory=Purse)
    question: Question | None = None
    """What the program is waiting to be told."""
    wager: int | None = None
    """The last wager that the program accepted."""
    at_stake: bool = False
    """Whether that wager's game is still undecided."""
    note: Note | None = None
    """The first thing to go against the rules in this game."""
    referee: Referee = field(default_factory=Referee)
    faults_noted: int = 0

    answered: Role | None = None
    """This and the rest describe the last move alone."""
    refused: bool = False
    new_throws: int = 0
    balance_changed: bool = False
    new_note: bool = False

    @property
    def role(self) -> Role | None:
        return self.question.role if self.question else None


def whole_number(text: str) -> int | None:
    try:
        return int(text) if len(text) <= MAX_DIGITS else None
    except ValueError:
        return None


class Observer:
    """Builds each `Scene` from a program's questions, calls and variables."""

    def __init__(self, table: Table, work: Work, names: tuple[str, ...]) -> None:
        self.table = table
        self._program, request = how_to_run(table, work)
        self.runner = LocalRunner(self._program)
        self._reader = QuestionReader(self.runner, self._program)
        watch = tuple(name for name in names if name != "main")
        base = self._reader.base
        die = "roll_die" if "roll_die" in table.needs else base.die
        self.request = replace(request, watch=watch, look_past=base.look_past, die=die)
        self._dice_from_calls = "roll_die" in table.needs or not self._reader.die_is_direct
        if table.name is None:
            learn_usual_questions(self._reader)
            self.request = replace(self.request, only_die=self._reader.base.only_die)

    def die_is_fixed(self) -> bool:
        """Whether `roll_die` returns without a draw, so that the player could never throw it."""
        return self.runner.run(Request("roll_die")).outcome == "returned"

    def follow(self, before: Scene, run: Run, request: Request) -> Scene:
        """The state after a move. `run` holds only the events since `before`."""
        # A first play_one_game may call randint itself, and never roll_die.
        bypassed = self.table.name and not any(map(is_die_call, run.events))
        if self._dice_from_calls and not bypassed:
            run = replace(run, events=tuple(as_returned(run.events)))
        referee = before.referee.copy()
        # The rules say nothing of a die with a 0 on it. That gets a note of its own.
        referee.findings.derailed |= any(draw.face not in range(1, 7) for draw in run.draws)
        for event in run.events:
            referee.see(event, before.question if isinstance(event, Asked) else None)
        question = run.question and self._reader.read(
            replace(request, skip=0, watch=()), run.question, referee
        )
        state = replace(before, question=question, referee=referee)
        state = _take_answer(state, before.role, run)
        by_rules = self.table.name == "rules" or state.wager is not None
        tally, throws = state.tally.after(run.events, by_rules)
        decided = any(throw.verdict in ("win", "loss") for throw in throws)
        at_stake = state.at_stake and not decided
        state = replace(state, tally=tally, new_throws=len(throws), at_stake=at_stake)
        if has_money(self.table):
            purse = state.purse.after(run, _likely_balances(state), tally.games)
            changed = purse.balance != before.purse.balance
            state = replace(state, purse=purse, balance_changed=changed)
        return self._with_note(state, run, throws)

    def _with_note(self, state: Scene, run: Run, throws: list[Throw]) -> Scene:
        faults = _faults(state, run) if self.table.name is None else ()
        calls = (event for event in run.events if isinstance(event, Called))
        notes = [self._about(call, said) for call in calls if (said := wrong_return(call))]
        notes += [Note(fault.sentence, fault.kind.advice, fault.place) for fault in faults]
        new_game = state.answered == "wager" and not state.refused and state.tally.rolls > 0
        if not has_money(self.table):
            new_game = any(throw.point is None for throw in throws)
        kept = None if new_game else state.note
        note = kept or next(iter(notes), None)
        noted = state.faults_noted + len(faults)
        return replace(state, note=note, new_note=note is not kept, faults_noted=noted)

    def _about(self, call: Called, sentence: str) -> Note:
        piece = self._program.piece(call.name)
        place = Place(piece.origin, piece.first_line) if piece else None
        return Note(sentence, f'check("{call.name}") will help you find out why.', place)


def _take_answer(state: Scene, role: Role | None, run: Run) -> Scene:
    number = whole_number(run.asked[0].answer or "") if run.asked else None
    refused = role not in (None, "pause", "unknown") and state.role == role
    if role == "wager":
        return _take_wager(replace(state, answered=role), number, run)
    state = replace(state, answered=role, refused=refused)
    if role == "balance" and not refused and number is not None and _holds(run, number):
        return replace(state, purse=Purse.opened(number, run.numbers, state.tally.games))
    return state


def _take_wager(state: Scene, number: int | None, run: Run) -> Scene:
    """A program that takes a wager goes on to its dice, and not to another question of money."""
    refused = state.role not in (None, "pause", "unknown")
    state = replace(state, refused=refused, at_stake=False)
    if refused or run.outcome in ("returned", "exited"):
        return state
    running = {name.partition(".")[0] for name in run.numbers}
    broke_in_taking = run.outcome not in ORDINARY and running & _TAKING_A_WAGER
    if number is None or broke_in_taking or not _holds(run, number):
        return replace(state, wager=None)
    return replace(state, wager=number, at_stake=True, tally=replace(state.tally, point=None))


def _holds(run: Run, number: int) -> bool:
    """A program that broke must show the number in a variable. Any other is believed."""
    return run.outcome in ORDINARY or number in run.numbers.values()


def _likely_balances(state: Scene) -> tuple[float, ...]:
    balance, wager = state.purse.balance, state.wager
    if balance is None:
        return ()
    if state.new_throws and wager is not None:
        decided = state.tally.throws[-1].verdict in ("win", "loss")
        return (balance + wager, balance - wager, balance) if decided else ()
    return () if state.new_throws else (state.referee.state.balance,)


def _faults(state: Scene, run: Run) -> tuple[Fault, ...]:
    """New faults, with those that show in how the run stopped. A crash has a panel of its own."""
    referee = state.referee.copy()
    finished = run.outcome in ("returned", "exited")
    if finished or run.outcome == "wants_dice" or state.role not in (None, "pause"):
        referee.finish(run, state.question)
    shown = state.balance_changed or bool(
        referee.state.settlement and referee.state.settlement.place
    )
    paid = state.role == "wager" or (state.role == "continue" and shown)
    if paid and state.purse.balance != referee.state.balance:
        # The referee would wait for the next wager, but the balance on show is already wrong.
        referee.game_referee.settle()
    return referee.findings.faults[state.faults_noted :]
