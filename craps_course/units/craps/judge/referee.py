"""Follows a sitting event by event, and notes where the program breaks a rule.

It knows nothing of the player's plan, so it can follow a person at the dashboard too.
"""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Self

from craps_course.checking.numbers import numbers_in
from craps_course.harness import Asked, Called, Drew, Event, Printed, Run
from craps_course.units.craps.judge.faults import Rule
from craps_course.units.craps.judge.findings import Findings
from craps_course.units.craps.judge.game_referee import GameReferee
from craps_course.units.craps.judge.question import Question
from craps_course.units.craps.judge.state import Phase, SittingState

DECIDING_TOTALS = {7, 11, 2, 3, 12}
NEARLY_BROKE = 5
MAX_SEEDED_DRAWS = 50


@dataclass
class Referee:
    """Judges the questions between games, and hands wagers and dice to its `GameReferee`."""

    state: SittingState = field(default_factory=SittingState)
    findings: Findings = field(default_factory=Findings)
    rules_settled: bool = False
    """Whether the program has shown the rules, or been faulted for leaving them out."""
    last_role: str = ""
    spoke: bool = False
    """Whether the program has printed anything since the last answer."""
    resume: Phase = "continuing"
    """The phase that a top-up has interrupted."""
    was_broke: bool = False
    """Whether the last top-up began from nothing."""
    seeded_draws: tuple[str, ...] = ()
    """`Drew.seeded` of the first dice."""

    def __post_init__(self) -> None:
        self.game_referee = GameReferee(self.state, self.findings)

    def copy(self) -> Self:
        """A referee that can follow further events without changing this one."""
        state = replace(self.state, settlement=deepcopy(self.state.settlement))
        return replace(self, state=state, findings=replace(self.findings))

    def see(self, event: Event, question: Question | None = None) -> None:
        """Take in the next event. An `Asked` comes with the reading of its question."""
        if isinstance(event, Printed):
            self.spoke = self.spoke or bool(event.text.strip())
            self._read(event.text, event)
        elif isinstance(event, Drew):
            self._check_rules_shown()
            self.findings.place = event.place
            if event.seeded:
                self._check_seed(event.seeded)
            self.findings.moves += 1
            self.game_referee.roll(event.face)
        elif isinstance(event, Asked):
            self._asked(event, question or Question("unknown"))
        elif isinstance(event, Called) and event.name == "display_game_rules":
            self.rules_settled = True  # If they are wrong, that costs their own marks.

    def _read(self, text: str, event: Printed | Asked) -> None:
        state = self.state
        if state.settlement is not None:
            state.settlement.read(text, event.place, before_question=state.phase == "decided")
        else:
            state.numbers_since_roll |= {abs(number) for number in numbers_in(text)}

    def _check_rules_shown(self) -> None:
        if not self.rules_settled and not self.state.numbers_since_roll >= DECIDING_TOTALS:
            self.findings.place = None
            self.findings.fault("rules_not_shown", "show the rules before the first game.")
        self.rules_settled = True

    def _check_seed(self, seeded: str) -> None:
        if seeded in self.seeded_draws:
            self.findings.fault("dice_reseeded", "leave each roll to chance.")
        elif len(self.seeded_draws) < MAX_SEEDED_DRAWS:
            self.seeded_draws += (seeded,)

    def _asked(self, asked: Asked, question: Question) -> None:
        self._read(asked.prompt, asked)
        self.findings.place = asked.place
        if question.role not in ("pause", "unknown"):
            self._may_ask(question.role)
        if asked.answer is None:
            return
        self.findings.moves += 1
        self.spoke = self.spoke and question.role == "pause"
        if question.role in ("continue", "top_up"):
            self._choose(question, asked.answer)
        elif question.role in ("balance", "wager", "amount"):
            self._take_number(question.role, asked.answer)
        self.last_role = self.last_role if question.role == "pause" else question.role

    def _may_ask(self, role: str) -> None:
        """Note a question that the rules do not call for now."""
        state, findings = self.state, self.findings
        phase = state.phase
        if phase == "done":
            self.game_referee.settle()
            findings.fault("no_does_not_stop", "end the sitting.")
        elif phase == "broke" and role != "amount":
            findings.fault(
                "plays_on_broke", "say that the money is gone, and end.", *findings.relied_on
            )
        elif role == "balance":
            if phase != "opening":
                self.game_referee.settle()
                findings.fault("balance_asked_every_game", f"go on with ${state.balance}.")
        elif role == "top_up":
            self._may_offer()
        elif role == "amount":
            if phase != "topping_up":
                mistake = "amount_not_wanted" if state.offered else "top_up_not_offered"
                findings.fault(mistake, "ask how much only after a yes to adding.")
        elif phase == "rolling":
            self.game_referee.left_game(asking_wager=role == "wager")
        elif role == "wager":
            self._may_ask_wager()
        else:
            self._may_ask_to_continue()

    def _may_offer(self) -> None:
        state = self.state
        after_refusal = state.phase == "betting" and bool(state.refused)
        repeated = state.phase == "betting" and self.last_role == "amount"
        # Just after a game it is too early, but that shows when "continue?" follows.
        if state.phase not in ("continuing", "decided") and not after_refusal and not repeated:
            expected = "make this offer only after a yes to continuing."
            self.findings.fault("top_up_out_of_turn", expected, "first_roll", "point")

    def _may_ask_wager(self) -> None:
        state, findings = self.state, self.findings
        if state.phase == "opening":
            findings.fault("balance_not_asked", "ask for the starting balance first.")
        elif state.phase == "decided":
            findings.fault("continue_not_asked", "ask whether to continue.")
        elif state.phase == "continuing" and not state.offered:
            findings.fault("top_up_not_offered", "ask whether to add to the balance.")
        elif state.phase == "topping_up":
            findings.fault("amount_not_asked", "ask how much to add.")
        elif state.refused:
            findings.credit("refuses")
        if state.games and not state.balance:
            findings.fault(
                "plays_on_broke", "say that the money is gone, and end.", *findings.relied_on
            )

    def _may_ask_to_continue(self) -> None:
        state, findings = self.state, self.findings
        if state.refused and state.phase == "betting":
            findings.fault("wager_not_asked_again", "ask for another wager.", *findings.relied_on)
        elif state.phase == "decided" and state.offered:
            findings.fault("top_up_out_of_turn", "ask about continuing first, and adding second.")
        elif state.phase == "betting" and state.games:
            findings.fault("asks_twice", "ask for the next wager.", *findings.relied_on)
        elif state.phase in ("continuing", "topping_up"):
            findings.fault("asks_twice", "take the player's first answer.")

    def _choose(self, question: Question, answer: str) -> None:
        state = self.state
        agreed = question.agrees(answer)
        subject = "continuing" if question.role == "continue" else "adding money"
        self.findings.narrate(f"We said {'yes' if agreed else 'no'} to {subject}.")
        if agreed is None:
            self.findings.derailed = True  # The rules leave other answers free.
        if question.role == "top_up":
            self._choose_top_up(bool(agreed))
        elif not state.games:
            state.early_questions += state.phase != "rolling" and not state.refused
            state.phase = state.phase if agreed else "done"
        elif not agreed:
            state.phase = "done"
        elif state.phase == "decided":
            state.phase = state.phase_after_offer if state.offered else "continuing"

    def _choose_top_up(self, agreed: bool) -> None:
        state = self.state
        state.offered = True
        if agreed and state.phase != "topping_up":
            self.resume, state.phase = state.phase, "topping_up"
        elif not agreed and state.phase in ("continuing", "topping_up"):
            state.phase = state.phase_after_offer

    def _take_number(self, role: str, answer: str) -> None:
        state, findings = self.state, self.findings
        try:
            number = int(answer)
        except ValueError:
            return  # Text where a number belongs may be handled in any way.
        findings.derailed = findings.derailed or number < (0 if role == "amount" else 1)
        if role == "wager":
            self.game_referee.bet(number)
        elif role == "balance":
            findings.narrate(f"We started with ${number}.")
            state.start = state.balance = number
            state.phase, state.added, state.settlement = "betting", 0, None
        else:
            self._add(number)

    def _add(self, amount: int) -> None:
        state, findings = self.state, self.findings
        findings.narrate(f"We added ${amount}, which makes ${state.balance + amount}.")
        if state.phase == "topping_up":
            findings.credit("adds")
            state.phase = self.resume
        self.was_broke = not state.balance
        state.balance += amount
        state.added += amount
        findings.relied_on |= {"top_up"}
        state.offered = True
        if state.settlement is not None:
            state.settlement.topped_up += amount
        if state.phase in ("continuing", "broke"):
            state.phase = state.phase_after_offer

    def finish(self, run: Run, question: Question | None = None) -> None:
        """Take in how the run ended. `question` is the reading of one left unanswered."""
        findings = self.findings
        if run.outcome in ("returned", "exited"):
            findings.place = run.place
            self._ended()
        elif run.outcome == "wants_dice":
            findings.place = run.place
            if self.state.phase != "rolling":
                self.game_referee.roll(1)
        elif run.question is not None and (question is None or question.role != "pause"):
            self._asked(run.question, question or Question("unknown"))
        else:
            findings.place = run.place
            self.game_referee.stopped(self._rule_in_play())

    def _ended(self) -> None:
        state, findings = self.state, self.findings
        phase, wanted = state.phase, f"play on with ${state.balance}."
        if phase == "rolling":
            self.game_referee.left_game(asking_wager=False)
            return
        self.game_referee.settle()
        if state.games and not state.balance and phase != "done":
            findings.credit("ends_with_nothing")
        if phase in ("done", "broke"):
            findings.credit("stops" if phase == "done" else "goes_broke")
        elif phase == "opening":
            findings.fault("balance_not_asked", "ask for the starting balance.")
        elif state.refused and phase == "betting":
            findings.fault("wager_not_asked_again", "ask for another wager.", *findings.relied_on)
        elif not state.games:
            findings.fault("wager_not_asked", "ask for a wager.")
        elif phase == "topping_up":
            findings.fault("amount_not_asked", "ask how much to add.")
        elif state.balance <= NEARLY_BROKE or (self.last_role == "amount" and self.was_broke):
            wanted = wanted if state.balance else "ask about continuing, then about adding money."
            findings.fault("broke_too_soon", wanted, "replay", "top_up", *findings.relied_on)
        elif phase == "decided":
            findings.fault("ends_without_asking", "ask whether to continue.", *findings.relied_on)
        elif self.last_role == "amount":
            findings.fault("ends_after_top_up", wanted, "replay", *findings.relied_on)
        else:
            findings.fault("yes_does_not_continue", wanted, *findings.relied_on)

    def _rule_in_play(self) -> Rule:
        state = self.state
        if state.phase == "rolling":
            if state.totals:
                return "point"
            return "wager" if state.refused and state.die is None else "first_roll"
        if state.phase == "decided":
            return "replay" if state.settlement and state.settlement.is_right else "money"
        if state.phase == "topping_up" or self.last_role in ("top_up", "amount"):
            return "broke" if state.phase == "broke" else "top_up"
        if state.phase == "betting":
            return "wager"
        return "money" if state.phase == "opening" else "replay"
