"""Referees one game: its wager, its dice and its pay."""

from dataclasses import dataclass

from craps_course.units.craps.judge.faults import KINDS, Fault, Rule
from craps_course.units.craps.judge.findings import Findings
from craps_course.units.craps.judge.settlement import Settlement
from craps_course.units.craps.judge.state import SittingState
from craps_course.units.craps.rules import OPENING_ENDINGS, Ending

_NARRATION: dict[Ending | None, str] = {
    "natural": "a natural, which wins",
    "craps": "craps, which loses",
    "point_made": "the point, which wins",
    "seven_out": "which now loses",
    None: "which decides nothing",
}


@dataclass
class GameReferee:
    state: SittingState
    findings: Findings

    def bet(self, wager: int) -> None:
        state = self.state
        self.settle()
        if state.phase not in ("betting", "rolling") or state.totals:
            state.refused = ()
        state.totals, state.die, state.wager_place = (), None, self.findings.place
        if wager > state.balance:
            self.findings.narrate(f"We bet ${wager}, holding only ${state.balance}.")
            state.refused += (wager,)
            state.phase = "betting"
        else:
            self.findings.narrate(
                f"We bet ${wager}" + (", all we had." if wager == state.balance else ".")
            )
            state.wager, state.phase = wager, "rolling"

    def roll(self, face: int) -> None:
        state, findings = self.state, self.findings
        if state.phase != "rolling":
            self._rolled_out_of_turn()
        if state.die is None:
            state.die = face
            return
        total = state.die + face
        state.totals += (total,)
        ending = self._ending(total)
        sets_point = ending is None and len(state.totals) == 1
        told = "which sets the point" if sets_point else _NARRATION[ending]
        findings.narrate(f"We rolled {state.die} + {face} = {total}, {told}.")
        state.die, state.numbers_since_roll = None, frozenset()
        findings.credit("accepts", *["plays_again"] * bool(state.games))
        if len(state.totals) > 1:
            findings.credit("rolls_on")
        if ending is not None:
            self._decide(ending)

    def _ending(self, total: int) -> Ending | None:
        if len(self.state.totals) == 1:
            return OPENING_ENDINGS.get(total)
        if total == self.state.totals[0]:
            return "point_made"
        return "seven_out" if total == 7 else None

    def _decide(self, ending: Ending) -> None:
        state, findings = self.state, self.findings
        state.settlement = Settlement(
            ending,
            state.wager,
            state.balance,
            state.start,
            state.added,
            state.refused,
            bool(state.games),
            findings.moves,
            len(findings.story),
        )
        state.balance = state.settlement.after
        state.games += 1
        state.phase, state.ending, state.offered, state.refused = "decided", ending, False, ()
        findings.relied_on |= {"money", _rule_of(ending)}

    def _rolled_out_of_turn(self) -> None:
        state, findings = self.state, self.findings
        if state.phase == "decided":
            self._rolled_after_decision()
        elif state.phase == "done":
            self.settle()
            findings.fault("no_does_not_stop", "end the sitting.")
        elif state.phase == "broke":
            findings.fault(
                "plays_on_broke", "say that the money is gone, and end.", *findings.relied_on
            )
        elif state.phase == "opening":
            findings.fault("balance_not_asked", "ask for the starting balance first.")
        elif state.refused:
            mistake = "wager_checked_once" if len(state.refused) > 1 else "wager_not_checked"
            mistake = "wager_old_balance" if state.games else mistake
            findings.place = state.wager_place
            findings.fault(mistake, "ask for another wager.", *findings.relied_on)
            state.wager, findings.derailed = state.refused[-1], True
        else:
            self.settle()
            findings.fault(
                "wager_outside_loop" if state.games else "wager_not_asked", "ask for a wager."
            )
            findings.relied_on |= {"wager"}
        state.phase, state.totals, state.die, state.settlement = "rolling", (), None, None

    def _rolled_after_decision(self) -> None:
        state = self.state
        if len(state.totals) == 1:
            mistake = "rolls_after_first_roll_decides"
        elif len(state.totals) > 2 and state.ending == "point_made":
            mistake = "point_moves"
        else:
            mistake = "rolls_after_point_decides"
        self._game_fault(mistake, "the game is over.", later_game=state.games > 1)

    def _game_fault(self, mistake: str, expected: str, *, later_game: bool) -> None:
        """Note a misjudged roll. Every roll is also tried in a first game, so a fault that shows
        only in a later one must come from what an earlier game left behind."""
        if later_game:
            self.findings.fault("flag_not_reset", expected, "first_roll", "point")
        else:
            self.findings.fault(mistake, expected)

    def left_game(self, *, asking_wager: bool) -> None:
        """The program has asked something, or ended, with the game undecided."""
        state, findings = self.state, self.findings
        if state.die is not None:
            findings.fault("one_die", "roll two dice.")
        elif state.totals:
            expected = f"keep rolling until {state.totals[0]} or 7."
            self._game_fault(self._why_left(), expected, later_game=bool(state.games))
        elif asking_wager or state.wager == state.balance or state.refused:
            findings.fault(
                self._why_refused(), f"take the ${state.wager} and roll.", *findings.relied_on
            )
        else:
            self._game_fault("never_rolls", "roll the dice.", later_game=bool(state.games))
        if not asking_wager:
            state.phase = "decided"

    def _why_left(self) -> str:
        state = self.state
        last = state.totals[-1]
        if len(state.totals) == 1:
            balances = {state.balance + state.wager, state.balance - state.wager}
            paid = state.numbers_since_roll & balances
            return "point_ends_game" if paid else "no_point_phase"
        if last in OPENING_ENDINGS:
            return "first_roll_rules_later"
        return "point_moves" if last == state.totals[-2] else "point_phase_not_a_loop"

    def _why_refused(self) -> str:
        state = self.state
        if state.games:
            return "wager_old_balance"
        if state.refused:
            return "new_wager_thrown_away"
        return "refuses_whole_balance" if state.wager == state.balance else "good_wager_refused"

    def stopped(self, rule: Rule) -> None:
        """The program crashed, or would never have ended."""
        state, findings = self.state, self.findings
        if state.phase == "decided" and state.ending:
            findings.credit(f"{state.ending} before a crash")
        if rule != "money":
            self.settle()
        findings.fault(
            "stopped", "carry on with the sitting.", *findings.relied_on - {"money"}, rule=rule
        )

    def settle(self) -> None:
        """Judge the balance shown for the last game, now that the chance to show it has passed."""
        state, findings = self.state, self.findings
        game, state.settlement = state.settlement, None
        if game is None:
            return
        findings.credit(game.ending)
        if game.announces_wrong_winner and not findings.derailed:
            findings.misannounced = game.ending
        if game.is_right:
            if game.after and game.before != game.start:
                findings.credit(f"pays {game.ending}", "carries")
            elif game.after and not game.shows(game.before - game.change):
                # Showing both the balances that a first game could leave would prove nothing.
                findings.credit(f"pays {game.ending}")
            state.added = game.topped_up
            return
        mistake = game.diagnosis()
        if game.later_game and mistake.endswith("_backwards"):
            mistake = "flag_not_reset"
        rule = KINDS[mistake].rule
        # An earlier slip in this sitting, or a misjudged game, would also spoil the sum.
        excuses = {fault.rule for fault in findings.faults} | {_rule_of(game.ending)}
        if game.later_game or game.refused:
            excuses |= findings.relied_on
        if rule == "money":
            excuses -= {"top_up"}
        expected = f"the balance is now ${game.after}."
        excused_by = frozenset(excuses - {rule, "replay"})
        moment = game.place, game.moves, game.story_lines
        findings.add(Fault(mistake, rule, expected, *moment, excused_by, game.before))


def _rule_of(ending: Ending) -> Rule:
    return "first_roll" if ending in ("natural", "craps") else "point"
