"""Follows a sitting event by event, and notes where the program and the rules part.

It knows nothing of the player's plan, so it can follow a person at the dashboard too.
"""

from dataclasses import dataclass

from craps_course.checking.numbers import numbers_in
from craps_course.harness import Asked, Called, Drew, Event, Printed, Run
from craps_course.units.craps.judge.faults import Rule
from craps_course.units.craps.judge.game_referee import GameReferee
from craps_course.units.craps.judge.question import Question

RULES_NAME = {7, 11, 2, 3, 12}
NEARLY_BROKE = 5


@dataclass
class Referee(GameReferee):
    """Adds the questions between games to the referee of the games themselves."""

    rules_settled: bool = False
    last_role: str = ""
    spoke: bool = False
    """Whether it has printed anything since the last answer."""

    def see(self, event: Event, question: Question | None = None) -> None:
        """Take in the next event. An `Asked` comes with the reading of its question."""
        if isinstance(event, Printed):
            self.spoke = self.spoke or bool(event.text.strip())
            self._read(event.text, event)
        elif isinstance(event, Drew):
            self._check_rules_shown()
            self.place = event.place
            self.moves += 1
            self.roll(event.face)
        elif isinstance(event, Asked):
            self._asked(event, question or Question("unknown"))
        elif isinstance(event, Called) and event.name == "display_game_rules":
            self.rules_settled = True  # If they are wrong, that costs their own marks.

    def _read(self, text: str, event: Printed | Asked) -> None:
        if self.settlement is not None:
            self.settlement.read(text, event.place, before_question=self.phase == "decided")
        else:
            self.numbers_since_roll |= {abs(number) for number in numbers_in(text)}

    def _check_rules_shown(self) -> None:
        if not self.rules_settled and not self.numbers_since_roll >= RULES_NAME:
            self.place = None
            self.fault("rules_not_shown", "show the rules before the first game.")
        self.rules_settled = True

    def _asked(self, asked: Asked, question: Question) -> None:
        self._read(asked.prompt, asked)
        self.place = asked.place
        if question.role not in ("pause", "unknown"):
            self._may_ask(question.role)
        if asked.answer is None:
            return
        self.moves += 1
        self.spoke = self.spoke and question.role == "pause"
        if question.role in ("continue", "top_up"):
            self._choose(question, asked.answer)
        elif question.role in ("balance", "wager", "amount"):
            self._take_number(question.role, asked.answer)
        self.last_role = self.last_role if question.role == "pause" else question.role

    def _may_ask(self, role: str) -> None:
        """Note a question that the rules do not call for now."""
        phase = self.phase
        if phase == "done":
            self.settle()
            self.fault("no_does_not_stop", "end the sitting.")
        elif phase == "broke" and role != "amount":
            self.fault("plays_on_broke", "say that the money is gone, and end.", *self.doubts)
        elif role == "balance":
            if phase != "opening":
                self.settle()
                self.fault("balance_asked_every_game", f"go on with ${self.balance}.")
        elif role == "top_up":
            self._may_offer()
        elif role == "amount":
            if phase != "topping_up":
                mistake = "amount_not_wanted" if self.offered else "top_up_not_offered"
                self.fault(mistake, "ask how much only after a yes to adding.")
        elif phase == "rolling":
            self.left_game(asking_wager=role == "wager")
        elif role == "wager":
            self._may_ask_wager()
        else:
            self._may_ask_to_continue()

    def _may_offer(self) -> None:
        after_refusal = self.phase == "betting" and bool(self.refused)
        repeated = self.phase == "betting" and self.last_role == "amount"
        # Just after a game it is too early, but that shows when "continue?" follows.
        if self.phase not in ("continuing", "decided") and not after_refusal and not repeated:
            expected = "make this offer only after a yes to continuing."
            self.fault("top_up_out_of_turn", expected, "first_roll", "point")

    def _may_ask_wager(self) -> None:
        if self.phase == "opening":
            self.fault("balance_not_asked", "ask for the starting balance first.")
        elif self.phase == "decided":
            self.fault("continue_not_asked", "ask whether to continue.")
        elif self.phase == "continuing" and not self.offered:
            self.fault("top_up_not_offered", "ask whether to add to the balance.")
        elif self.phase == "topping_up":
            self.fault("amount_not_asked", "ask how much to add.")
        elif self.refused:
            self.saw("refuses")
        if self.games and not self.balance:
            self.fault("plays_on_broke", "say that the money is gone, and end.", *self.doubts)

    def _may_ask_to_continue(self) -> None:
        if self.refused and self.phase == "betting":
            self.fault("wager_not_asked_again", "ask for another wager.", *self.doubts)
        elif self.phase == "decided" and self.offered:
            self.fault("top_up_out_of_turn", "ask about continuing first, and adding second.")
        elif self.phase == "betting" and self.games:
            self.fault("asks_twice", "ask for the next wager.", *self.doubts)
        elif self.phase in ("continuing", "topping_up"):
            self.fault("asks_twice", "take the player's first answer.")

    def _choose(self, question: Question, answer: str) -> None:
        agreed = question.agrees(answer)
        subject = "continuing" if question.role == "continue" else "adding money"
        self.tell(f"We said {'yes' if agreed else 'no'} to {subject}.")
        if agreed is None:
            self.lost = True  # The rules leave other answers free.
        if question.role == "top_up":
            self._choose_top_up(bool(agreed))
        elif not self.games:
            self.early_questions += self.phase != "rolling" and not self.refused
            self.phase = self.phase if agreed else "done"
        elif not agreed:
            self.phase = "done"
        elif self.phase == "decided":
            self.phase = self._after_offer() if self.offered else "continuing"

    def _choose_top_up(self, agreed: bool) -> None:
        self.offered = True
        if agreed and self.phase != "topping_up":
            self.resume, self.phase = self.phase, "topping_up"
        elif not agreed and self.phase in ("continuing", "topping_up"):
            self.phase = self._after_offer()

    def _take_number(self, role: str, answer: str) -> None:
        try:
            number = int(answer)
        except ValueError:
            return  # Text where a number belongs may be handled in any way.
        self.lost = self.lost or number < (0 if role == "amount" else 1)
        if role == "wager":
            self.bet(number)
        elif role == "balance":
            self.tell(f"We started with ${number}.")
            self.start = self.balance = number
            self.phase, self.added, self.settlement = "betting", 0, None
        else:
            self._add(number)

    def _add(self, amount: int) -> None:
        self.tell(f"We added ${amount}, which makes ${self.balance + amount}.")
        if self.phase == "topping_up":
            self.saw("adds")
            self.phase = self.resume
        self.was_broke = not self.balance
        self.balance += amount
        self.added += amount
        self.doubts |= {"top_up"}
        self.offered = True
        if self.settlement is not None:
            self.settlement.topped_up += amount
        if self.phase in ("continuing", "broke"):
            self.phase = self._after_offer()

    def finish(self, run: Run, question: Question | None = None) -> None:
        """Take in how the run ended. `question` is the reading of one left unanswered."""
        if run.outcome in ("returned", "exited"):
            self.place = run.place
            self._ended()
        elif run.outcome == "wants_dice":
            self.place = run.place
            if self.phase != "rolling":
                self.roll(1)
        elif run.question is not None and (question is None or question.role != "pause"):
            self._asked(run.question, question or Question("unknown"))
        else:
            self.place = run.place
            self.stopped(self._rule_in_play())

    def _ended(self) -> None:
        phase, wanted = self.phase, f"play on with ${self.balance}."
        if phase == "rolling":
            self.left_game(asking_wager=False)
            return
        self.settle()
        if self.games and not self.balance and phase != "done":
            self.saw("ends_with_nothing")
        if phase in ("done", "broke"):
            self.saw("stops" if phase == "done" else "goes_broke")
        elif phase == "opening":
            self.fault("balance_not_asked", "ask for the starting balance.")
        elif self.refused and phase == "betting":
            self.fault("wager_not_asked_again", "ask for another wager.", *self.doubts)
        elif not self.games:
            self.fault("wager_not_asked", "ask for a wager.")
        elif phase == "topping_up":
            self.fault("amount_not_asked", "ask how much to add.")
        elif self.balance <= NEARLY_BROKE or (self.last_role == "amount" and self.was_broke):
            wanted = wanted if self.balance else "ask about continuing, then about adding money."
            self.fault("broke_too_soon", wanted, "replay", "top_up", *self.doubts)
        elif phase == "decided":
            self.fault("ends_without_asking", "ask whether to continue.", *self.doubts)
        elif self.last_role == "amount":
            self.fault("ends_after_top_up", wanted, "replay", *self.doubts)
        else:
            self.fault("yes_does_not_continue", wanted, *self.doubts)

    def _rule_in_play(self) -> Rule:
        if self.phase == "rolling":
            if self.totals:
                return "point"
            return "wager" if self.refused and self.die is None else "first_roll"
        if self.phase == "decided":
            return "replay" if self.settlement and self.settlement.is_right else "money"
        if self.phase == "topping_up" or self.last_role in ("top_up", "amount"):
            return "broke" if self.phase == "broke" else "top_up"
        if self.phase == "betting":
            return "wager"
        return "money" if self.phase == "opening" else "replay"
