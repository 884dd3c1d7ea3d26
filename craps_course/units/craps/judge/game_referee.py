"""Referees one game: its wager, its dice and its pay."""

from dataclasses import dataclass

from craps_course.units.craps.judge.faults import KINDS, Fault, Rule
from craps_course.units.craps.judge.settlement import Settlement
from craps_course.units.craps.judge.state import Phase, Table
from craps_course.units.craps.rules import OPENING_ENDINGS, PAYS, Ending

_TOLD: dict[Ending | None, str] = {
    "natural": "a natural, which wins",
    "craps": "craps, which loses",
    "point_made": "the point, which wins",
    "seven_out": "which now loses",
    None: "which decides nothing",
}


@dataclass
class GameReferee(Table):
    resume: Phase = "continuing"
    """The phase that a top-up has interrupted."""
    was_broke: bool = False
    """Whether the last top-up began from nothing."""
    misleading: Ending | None = None
    """An ending after which it announced the wrong winner."""

    def _after_offer(self) -> Phase:
        return "betting" if self.balance else "broke"

    def bet(self, wager: int) -> None:
        self.settle()
        if self.phase not in ("betting", "rolling") or self.totals:
            self.refused = ()
        self.totals, self.die = (), None
        if wager > self.balance:
            self.tell(f"We bet ${wager}, holding only ${self.balance}.")
            self.refused += (wager,)
            self.phase = "betting"
        else:
            self.tell(f"We bet ${wager}" + (", all we had." if wager == self.balance else "."))
            self.wager, self.phase = wager, "rolling"

    def roll(self, face: int) -> None:
        if self.phase != "rolling":
            self._rolled_out_of_turn()
        if self.die is None:
            self.die = face
            return
        total = self.die + face
        self.totals += (total,)
        ending = self._ending(total)
        told = "which sets the point" if ending is None and len(self.totals) == 1 else _TOLD[ending]
        self.tell(f"We rolled {self.die} + {face} = {total}, {told}.")
        self.die, self.numbers_since_roll = None, frozenset()
        self.saw("accepts", *["plays_again"] * bool(self.games))
        if len(self.totals) > 1:
            self.saw("rolls_on")
        if ending is not None:
            self._decide(ending)

    def _ending(self, total: int) -> Ending | None:
        if len(self.totals) == 1:
            return OPENING_ENDINGS.get(total)
        return "point_made" if total == self.totals[0] else "seven_out" if total == 7 else None

    def _decide(self, ending: Ending) -> None:
        self.settlement = Settlement(
            ending,
            self.wager,
            self.balance,
            self.start,
            self.added,
            self.refused,
            bool(self.games),
            self.moves,
            len(self.story),
        )
        self.balance = self.settlement.after
        self.games += 1
        self.wins += PAYS[ending] > 0
        self.phase, self.ending, self.offered, self.refused = "decided", ending, False, ()
        self.doubts |= {"money", _rule_of(ending)}

    def _rolled_out_of_turn(self) -> None:
        if self.phase == "decided":
            self._rolled_after_decision()
        elif self.phase == "done":
            self.settle()
            self.fault("no_does_not_stop", "end the sitting.")
        elif self.phase == "broke":
            self.fault("plays_on_broke", "say that the money is gone, and end.", *self.doubts)
        elif self.phase == "opening":
            self.fault("balance_not_asked", "ask for the starting balance first.")
        elif self.refused:
            mistake = "wager_checked_once" if len(self.refused) > 1 else "wager_not_checked"
            mistake = "wager_old_balance" if self.games else mistake
            self.fault(mistake, "ask for another wager.", *self.doubts)
            self.wager, self.lost = self.refused[-1], True
        else:
            self.settle()
            self.fault(
                "wager_outside_loop" if self.games else "wager_not_asked", "ask for a wager."
            )
            self.doubts |= {"wager"}
        self.phase, self.totals, self.die, self.settlement = "rolling", (), None, None

    def _rolled_after_decision(self) -> None:
        if len(self.totals) == 1:
            mistake = "rolls_after_first_roll_decides"
        elif len(self.totals) > 2 and self.ending == "point_made":
            mistake = "point_moves"
        else:
            mistake = "rolls_after_point_decides"
        self._game_fault(mistake, "the game is over.", later_game=self.games > 1)

    def _game_fault(self, mistake: str, expected: str, *, later_game: bool) -> None:
        """Every roll is also tried in a first game, so a later one fails by what it inherits."""
        if later_game:
            self.fault("flag_not_reset", expected, "first_roll", "point")
        else:
            self.fault(mistake, expected)

    def left_game(self, *, asking_wager: bool) -> None:
        """The program has asked something, or ended, with the game undecided."""
        if self.die is not None:
            self.fault("one_die", "roll two dice.")
        elif self.totals:
            expected = f"keep rolling until {self.totals[0]} or 7."
            self._game_fault(self._why_left(), expected, later_game=bool(self.games))
        elif asking_wager or self.wager == self.balance or self.refused:
            self.fault(self._why_refused(), f"take the ${self.wager} and roll.", *self.doubts)
        else:
            self._game_fault("never_rolls", "roll the dice.", later_game=bool(self.games))
        if not asking_wager:
            self.phase = "decided"

    def _why_left(self) -> str:
        last = self.totals[-1]
        if len(self.totals) == 1:
            paid = self.numbers_since_roll & {self.balance + self.wager, self.balance - self.wager}
            return "point_ends_game" if paid else "no_point_phase"
        if last in OPENING_ENDINGS:
            return "first_roll_rules_later"
        return "point_moves" if last == self.totals[-2] else "point_phase_not_a_loop"

    def _why_refused(self) -> str:
        if self.games:
            return "wager_old_balance"
        if self.refused:
            return "new_wager_thrown_away"
        return "refuses_whole_balance" if self.wager == self.balance else "good_wager_refused"

    def stopped(self, rule: Rule) -> None:
        """The program crashed, or would never have ended."""
        if self.phase == "decided" and self.ending:
            self.saw(f"{self.ending} before a crash")
        if rule != "money":
            self.settle()
        self.fault("stopped", "carry on with the sitting.", *self.doubts - {"money"}, rule=rule)

    def settle(self) -> None:
        """Close the last game's account: the program has had its chance to show the balance."""
        game, self.settlement = self.settlement, None
        if game is None:
            return
        self.saw(game.ending)
        if game.misleads and not self.lost:
            self.misleading = game.ending
        if game.is_right:
            self.saw(*[f"pays {game.ending}"] * bool(game.after))
            self.added = game.topped_up
            return
        mistake = game.diagnosis()
        if game.later_game and mistake.endswith("_backwards"):
            mistake = "flag_not_reset"
        rule = KINDS[mistake].rule
        # An earlier slip in this sitting, or a misjudged game, would also spoil the sum.
        unless = {fault.rule for fault in self.faults} | {_rule_of(game.ending)}
        if game.later_game or game.refused:
            unless |= self.doubts
        if rule == "money":
            unless -= {"top_up"}
        expected = f"the balance is now ${game.after}."
        excuses = frozenset(unless - {rule, "replay"})
        self.note(
            Fault(mistake, rule, expected, game.place, game.moves, game.story, excuses, game.before)
        )


def _rule_of(ending: Ending) -> Rule:
    return "first_roll" if ending in ("natural", "craps") else "point"
