"""Each way that a sitting can go against the rules, and what to tell its author."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from craps_course.checking.wording import MISSING_F
from craps_course.harness import Place

Rule = Literal["first_roll", "point", "money", "wager", "replay", "top_up", "broke"]


class FaultKind(NamedTuple):
    rule: Rule
    sentence: str
    """The rule, as the student reads it."""
    happened: str
    advice: str
    derails: bool = False
    """Whether the referee can no longer know the program's balance, or which game a die is for."""


@dataclass(frozen=True)
class Fault:
    mistake: str
    """Its key in `KINDS`, which is its stable id."""
    rule: Rule
    expected: str
    place: Place | None
    moves: int
    """The answers and dice used so far."""
    story_lines: int
    """The lines of the referee's story so far."""
    excused_by: frozenset[Rule] = frozenset()
    """If one of these rules is broken too, this fault may only follow from that."""
    balance_before: int | None = None
    """For a wrong balance: what it was before the game or the top-up."""
    own_happened: str = ""
    own_advice: str = ""
    """These two replace the kind's words, where more is known about this case."""

    @property
    def kind(self) -> FaultKind:
        return KINDS[self.mistake]

    @property
    def happened(self) -> str:
        return self.own_happened or self.kind.happened

    @property
    def advice(self) -> str:
        return self.own_advice or self.kind.advice

    @property
    def sentence(self) -> str:
        """What happened and what should have, for the note beside the dashboard."""
        return f"{self.happened} The rules say: {self.expected}"


_OPENING = "A sitting opens with the rules, then the starting balance."
_FIRST = "The first roll decides the game only on 7, 11, 2, 3 or 12."
_POINT = "After the first roll, only the point or a 7 ends the game."
_PAYS = "A win adds the wager to the balance, and a loss subtracts it."
_WAGER = "A wager above the balance is asked for again."
_COVERED = "A wager that the player can cover is taken."
_AGAIN = "After each game the player chooses whether to continue."
_OFFER = "A player who continues is asked whether to add to the balance."
_ADDS = "Money that the player adds goes onto the balance."
_BROKE = "The sitting ends if the balance is still 0 after the offer to add to it."

# fmt: off
KINDS: dict[str, FaultKind] = {
    "rules_not_shown": FaultKind(
        "replay", _OPENING, "It rolled without having shown the rules.",
        "Which of your functions shows them? It only runs if main calls it, with parentheses. "
        "Rules printed elsewhere count if they name 7, 11, 2, 3 and 12."),
    "balance_not_asked": FaultKind(
        "money", _OPENING, "It went on without asking for the starting balance.",
        "Which of your functions asks for it, and where does main keep the answer?", True),
    "never_rolls": FaultKind(
        "first_roll", "Once the wager is made, the dice are rolled.", "It went on without rolling.",
        "Does main play the game? A function only runs if its name is followed by parentheses.",
        True),
    "dice_reseeded": FaultKind(
        "first_roll", "Every roll is new.", "It went back to the same seed before this roll.",
        "The same seed gives the same numbers, so away from our loaded dice your rolls would "
        "repeat. Python seeds itself. What happens if you take the seed out?"),
    "one_die": FaultKind(
        "first_roll", "Each roll is a throw of two dice.",
        "It drew one random number for this roll.",
        "Two dice need two calls to roll_die.", True),
    "rolls_after_first_roll_decides": FaultKind(
        "first_roll", "A natural or craps ends the game at once.", "It rolled again.",
        "Should anyone roll after a natural, or after craps? Follow this first roll's result "
        "through your code, and check that the word you test is the word that is returned.", True),
    "point_ends_game": FaultKind(
        "first_roll", _FIRST, "It settled the wager on that roll.",
        "This total sets the point. Is it caught by an earlier branch? A number or a word on its "
        'own counts as True, so each side of "or" must be a whole comparison.', True),
    "first_roll_backwards": FaultKind(
        "first_roll", "A natural wins and craps loses.", "It paid the wrong side.",
        "Follow this roll's result into the branch that changes the balance."),
    "no_point_phase": FaultKind(
        "point", _POINT, "It stopped rolling as soon as the point was set.",
        "From the first roll, 'point' means that the game has only begun. What comes next?", True),
    "point_phase_not_a_loop": FaultKind(
        "point", _POINT, "It ended the game on a roll that decides nothing.",
        "A game can take any number of rolls. Which two results end the rolling?", True),
    "first_roll_rules_later": FaultKind(
        "point", _POINT, "It ended the game on a total that matters only on a first roll.",
        "After the point is set, which totals matter? Check which function judges this roll.",
        True),
    "point_moves": FaultKind(
        "point", "The point is the first roll's total, for the whole game.",
        "It lost track of the point.",
        "Is the variable that holds the point given a new value after the first roll?", True),
    "rolls_after_point_decides": FaultKind(
        "point", "Making the point, or rolling a 7, ends the game.", "It rolled again.",
        "Follow this roll through your code. Does it reach subsequent_roll_result with the total "
        "first and the point second, and is the word you test the word that is returned?", True),
    "point_loop_never_ends": FaultKind(
        "point", "Making the point, or rolling a 7, ends the game.", "It rolled again.",
        "Neither ending stops your loop. Which total would make its condition False? Any number "
        "differs from 7 or from the point, so look hard at an or between two != tests.", True),
    "point_backwards": FaultKind(
        "point", "Making the point wins and a later 7 loses.", "It paid the wrong side.",
        "From a later roll, 'point' means that the player has won, and a 7 now loses. "
        "Follow this roll's result into the branch that changes the balance."),
    "balance_not_shown": FaultKind(
        "money", "After each game the player sees the new balance.", "It showed no balance.",
        "Once the game is decided, change the balance and then print it."),
    "balance_shown_too_late": FaultKind(
        "money", "After each game the player sees the new balance.",
        "It shows the new balance only to a player who goes on, so one who stops never sees it.",
        "Where could the print go so that it comes before the question about continuing?"),
    "missing_f": FaultKind(
        "money", "The player must see the numbers themselves.",
        "It printed a name in braces.", MISSING_F),
    "balance_never_moves": FaultKind(
        "money", _PAYS, "It showed the balance from before the game.",
        "Where is the new balance kept? A sum on its own, or a change to a parameter inside "
        "another function, leaves main's variable as it was. Does the print come after it?"),
    "result_text_differs": FaultKind(
        "money", _PAYS, "This ending left the balance as it was, though others change it.",
        "Does this ending reach a line that pays the right amount? If not, put the word that is "
        "returned beside the word that your if tests for. Do they match letter for letter?"),
    "balance_resets": FaultKind(
        "money", "The balance carries over from game to game.", "It forgot the earlier games.",
        "Is the new balance kept, as well as printed? Or is it set afresh inside the loop?"),
    "balance_arithmetic": FaultKind(
        "money", _PAYS, "It showed a different balance.",
        "Can you work this game by hand, with the line that changes the balance?"),
    "every_game_alike": FaultKind(
        "money", _PAYS, "It moves the balance the same way after a win as after a loss.",
        "Does one branch add and the other subtract? If so, only one is ever reached. Is the "
        "game's result compared with the very word that is returned? A word on its own is True."),
    "wager_not_asked": FaultKind(
        "wager", "Each game starts with a wager.", "It went on without asking for one.",
        "Which of your functions asks for a wager, and does main call it?", True),
    "wager_outside_loop": FaultKind(
        "wager", "Each game starts with a wager.", "It started this game without asking for one.",
        "Which steps happen once, and which happen every game?"),
    "wager_not_checked": FaultKind(
        "wager", _WAGER, "It rolled without asking for another wager.",
        "Does the wager meet the balance before the dice roll? is_valid_wager_amount only answers "
        "the question, wager first and balance second. A loop has to act on the answer.", True),
    "wager_changed": FaultKind(
        "wager", _WAGER, "It changed the wager without asking, and rolled.",
        "The player decides how much to risk. Ask for a new wager, for as long as it takes."),
    "wager_checked_once": FaultKind(
        "wager", _WAGER, "It asked again after one large wager, but rolled after the next.",
        "Which statement is like an if that keeps coming back to its question?", True),
    "wager_old_balance": FaultKind(
        "wager", "Every wager is checked against the balance as it is now.",
        "It judged this wager wrongly, though it gets the first game's right.",
        "Does every wager, in every game, meet the current balance?"),
    "wager_not_asked_again": FaultKind(
        "wager", _WAGER, "It moved on without asking for another wager.",
        "After refusing a wager, ask for a new one, for as long as it takes.", True),
    "refuses_whole_balance": FaultKind(
        "wager", _COVERED, "It refused a wager of the whole balance.",
        "You may bet all you have. What does your comparison give when the amounts are equal?"),
    "good_wager_refused": FaultKind(
        "wager", _COVERED, "It asked for the wager again.",
        "When does your loop ask again? Check for a missing not, for the order of wager and "
        "balance, and for a second line that asks."),
    "new_wager_thrown_away": FaultKind(
        "wager", "The wager that counts is the last one typed.",
        "It did not play for the last wager typed.",
        "Where is the new answer kept? It has to replace the old one, in the same variable."),
    "continue_not_asked": FaultKind(
        "replay", _AGAIN, "It went on without giving the player the choice.",
        "Does this ending reach the question, and does the answer decide anything? A function "
        "only runs if its name is followed by parentheses."),
    "ends_without_asking": FaultKind(
        "replay", _AGAIN, "It ended without asking.",
        "Does this ending reach the question, and is there a loop for a yes to go back to?", True),
    "asks_twice": FaultKind(
        "replay", _AGAIN, "It asked again.",
        "Every call to continue_to asks the player afresh. Call it once, and keep the answer."),
    "no_does_not_stop": FaultKind(
        "replay", "When the player says no, the sitting ends.", "It carried on.",
        "Follow a no through your code. Is the answer kept, and does it skip the rest of the "
        "loop? continue_to returns True or False, not a word.", True),
    "word_as_condition": FaultKind(
        "replay", "The game tells no from yes.", "It does the same for no as for yes.",
        "In a condition, every word counts as true, even 'no'. Only an empty answer is false. "
        "Which word should the answer be compared with?"),
    "yes_does_not_continue": FaultKind(
        "replay", "When the player says yes, there is another game.", "It ended.",
        "Is the game inside a while loop, and what does a yes do to that loop's condition? "
        "continue_to returns True or False, not a word.", True),
    "replay_by_recursion": FaultKind(
        "replay", "The starting balance is asked for once.", "It asked for it again.",
        "What happens to the balance when main starts again? A loop can repeat just the game."),
    "balance_asked_every_game": FaultKind(
        "replay", "The starting balance is asked for once.", "It asked for it again.",
        "Which steps happen once, and which happen every game?"),
    "flag_not_reset": FaultKind(
        "replay", "Each game starts afresh, with a first roll.",
        "It got this game wrong, though it plays a sitting's first game well.",
        "What must be fresh for each game? Look for a Boolean, a result or a point that is set "
        "before the loop and never set back.", True),
    "top_up_not_offered": FaultKind(
        "top_up", _OFFER, "It went on without giving the player the choice.",
        "After a yes to continuing comes a second yes-or-no question. Does this ending reach it, "
        "and does its answer decide anything? A function only runs if its name is followed by "
        "parentheses."),
    "top_up_out_of_turn": FaultKind(
        "top_up", "The offer to add money comes once, after the player chooses to continue.",
        "It made the offer at another moment.",
        "Is the question in the right place in the loop? If a Boolean controls it, what must be "
        "fresh for each game?"),
    "amount_not_asked": FaultKind(
        "top_up", _ADDS, "It did not ask how much.",
        "Follow a yes through your code. Does it reach add_to_bank_balance?"),
    "amount_not_wanted": FaultKind(
        "top_up", "Only a player who says yes is asked how much to add.", "It asked how much.",
        "Follow a no through your code. Is the call inside the if, and is the if a whole "
        "comparison?"),
    "top_up_thrown_away": FaultKind(
        "top_up", _ADDS, "It played on as if nothing had been added.",
        "Where is the returned value kept? add_to_bank_balance cannot change main's variable."),
    "top_up_arithmetic": FaultKind(
        "top_up", _ADDS, "The balance was wrong after the top-up.",
        "add_to_bank_balance returns the whole new balance. What do you hand it, and what do you "
        "do with its answer?"),
    "ends_after_top_up": FaultKind(
        "top_up", "After adding money, the player plays on.", "It ended.",
        "Follow a yes through your code. How does it get back to the top of the loop?", True),
    "plays_on_broke": FaultKind(
        "broke", _BROKE, "It carried on, with nothing left to bet.",
        "After the offer to add money, what should happen if the balance is 0?", True),
    "silent_when_broke": FaultKind(
        "broke", "A player who is out of money is told so.", "It ended without a word.",
        "Would the player know why the game has stopped? Any wording will do."),
    "broke_too_soon": FaultKind(
        "broke", _BROKE, "It ended too soon.",
        "A player with nothing may still add money, and one with $1 may still bet it. "
        "Does your test for 0 come after the offer, and use the new balance?", True),
    "stopped": FaultKind("replay", "A sitting runs to its end.", "It stopped here.", "", True),
}
# fmt: on
"""`stopped` is a crash or an endless loop. It costs the rule that was in play at the time."""
