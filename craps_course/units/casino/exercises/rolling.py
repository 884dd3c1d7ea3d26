"""Lesson 10: settling a roll."""

from craps_course.checking import Exercise, Part
from craps_course.units.casino.judge.snippets import FINE, Raises, Trap, rule

next_point = Exercise(
    "next_point",
    lesson=10,
    summary="Moves the puck",
    points=2,
    parameters=("point_value", "total"),
    hints=(
        "With no point, which totals change anything? With a point of 6, which do?",
        "Split on whether point_value is 0. Each side then has two possible answers.",
        "With no point, return the total if it is in POINTS. With one, return 0 for a 7 or the "
        "point. In every other case nothing changes.",
    ),
)
rule(
    next_point,
    "A come-out can set the point. After that, only a 7 or the point itself clears it.",
    {
        "next_point(0, 8)": 8,
        "next_point(0, 11)": 0,
        "next_point(8, 7)": 0,
        "next_point(8, 12)": 8,
        "next_point(8, 5)": 8,
        "next_point(8, 8)": Trap(
            0,
            8,
            "made_point_set_again",
            "The roll that makes a point ends the round. The next come-out sets a new one.",
        ),
    },
)

game = Exercise(
    "Game",
    lesson=10,
    summary="Settles a roll",
    parts={
        "waiting": Part(1, "Waits for a line bet"),
        "settle": Part(3, "Removes and reports the decided wagers"),
        "point": Part(1, "Follows the point"),
        "travel": Part(2, "Gives contract bets their points"),
    },
    uses=("BettingTable", "PlayerBet", "PassLineBet", "PlaceBet", "FieldBet", "DiceRoll"),
    hints=(
        "Take the four steps in order. Which of them needs the point as it was before the roll?",
        "Loop over list(self.player_bets), which is a copy, so that you can remove from the real "
        "one. A pay of 0 still decides a wager.",
        "Each call of callback needs if callback is not None above it. The last step is a loop "
        "that calls point_marked on each bet that has_point but whose point_value is 0.",
    ),
)
GAME = "game = Game(); paid = []; def note(wager, pay):\n    paid.append(pay)"
LINE = f"{GAME}; line = game.make_bet(PlayerBet(1, PassLineBet(), 5))"
rule(
    game,
    "Without a line bet, the callback gets None and 0, and nothing changes.",
    {
        "game.roll_complete(DiceRoll(2, 2), note); paid, game.point_value": ([0], 0),
        "game.roll_complete(DiceRoll(2, 2)); len(game.player_bets)": 1,
    },
    given=f"{GAME}; game.make_bet(PlayerBet(1, FieldBet(), 5))",
    part="waiting",
)
rule(
    game,
    "Each wager that the roll decides is removed and reported, oldest first.",
    {
        "game.roll_complete(DiceRoll(6, 5), note); paid, game.player_bets": ([5], []),
        "game.roll_complete(DiceRoll(3, 3), note); paid, len(game.player_bets)": ([], 1),
        "game.roll_complete(DiceRoll(6, 5))": Trap(
            FINE,
            Raises("TypeError"),
            "callback_assumed",
            "No callback was given, so it is None. Check before you call it.",
        ),
        "game.make_bet(PlayerBet(2, FieldBet(), 10)); "
        "game.roll_complete(DiceRoll(1, 1), note); paid": Trap(
            [-5, 20],
            [-5],
            "removed_while_looping",
            "The second wager was skipped. Removing from a list while you loop over it does "
            "that. Loop over a copy.",
        ),
        "game.make_bet(PlayerBet(2, PlaceBet(6), 6)); "
        "game.roll_complete(DiceRoll(6, 1), note); paid": Trap(
            [5, 0],
            [5],
            "zero_pay_ignored",
            "The place bet is off, so it is decided with a pay of 0. Only None leaves it up.",
        ),
    },
    given=LINE,
    part="settle",
)
rule(
    game,
    "The point moves after the wagers have been settled.",
    {
        "game.roll_complete(DiceRoll(3, 3)); game.point_value": 6,
        "game.roll_complete(DiceRoll(3, 3)); game.roll_complete(DiceRoll(6, 1)); "
        "game.point_value": 0,
        "game.make_bet(PlayerBet(2, PlaceBet(6), 6)); "
        "game.roll_complete(DiceRoll(3, 3), note); sum(paid)": Trap(
            0,
            7,
            "point_moved_too_soon",
            "This was a come-out, so the place bet was off. Settle under the old point.",
        ),
    },
    given=LINE,
    part="point",
)
rule(
    game,
    "A total that is a point goes to each contract bet that is waiting for one.",
    {
        "line.bet.point_value": 6,
        "game.roll_complete(DiceRoll(5, 4)); come.bet.point_value": Trap(
            9, 6, "come_takes_table_point", "A come bet takes the total rolled as its own point."
        ),
        "game.roll_complete(DiceRoll(5, 4)); come.bet.ratio_for(DiceRoll(6, 1))": Trap(
            -1,
            1,
            "point_set_by_hand",
            "The bet has its point but its old rules. Which of its methods changes both?",
        ),
    },
    given="game = Game(); line = game.make_bet(PlayerBet(1, PassLineBet(), 5)); "
    "game.roll_complete(DiceRoll(3, 3)); come = game.make_bet(PlayerBet(1, ComeBet(), 5))",
    part="travel",
)

EXERCISES = (next_point, game)
