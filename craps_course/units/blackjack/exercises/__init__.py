"""The blackjack exercises, in the order that they are taught."""

from craps_course.checking import Exercise

EXERCISES = (
    Exercise("deck", 1, "deck", (), 3, parameters=()),
    Exercise("value_card", 1, "value_card", (), 4, parameters=("card",)),
    Exercise("calc_score", 2, "calc_score", (), 8, parameters=("hand",)),
    Exercise("is_soft", 2, "is_soft", (), 3, parameters=("hand",)),
    Exercise("is_blackjack", 2, "is_blackjack", (), 2, parameters=("hand",)),
    Exercise("init_stack", 3, "init_stack", (), 3, parameters=("n", "rng")),
    Exercise("draw_card", 3, "draw_card", (), 5, parameters=("stack", "n", "rng", "count")),
    Exercise("init_players", 4, "init_players", (), 7, parameters=("n", "ask", "balance")),
    Exercise("first_turn", 4, "first_turn", (), 4, parameters=("players", "stack", "rng")),
    Exercise("init_croupier", 5, "init_croupier", (), 1, parameters=()),
    Exercise(
        "croupier_first_turn",
        5,
        "croupier_first_turn",
        (),
        2,
        parameters=("croupier", "stack", "n", "rng"),
    ),
    Exercise(
        "croupier_play", 5, "croupier_play", (), 5, parameters=("croupier", "stack", "n", "rng")
    ),
    Exercise(
        "generate_gui", 5, "generate_gui", (), 5, parameters=("players", "croupier", "current")
    ),
    Exercise("bot_action", 6, "bot_action", (), 3, parameters=("score", "playfulness", "rng")),
    Exercise("bot_bet", 6, "bot_bet", (), 3, parameters=("balance", "playfulness", "rng")),
    Exercise("take_bets", 6, "take_bets", (), 0, parameters=("players", "rng", "ask")),
    Exercise(
        "player_action",
        7,
        "player_action",
        (),
        4,
        parameters=("player", "can_double", "rng", "ask"),
    ),
    Exercise(
        "player_turn", 7, "player_turn", (), 5, parameters=("player", "stack", "n", "rng", "ask")
    ),
    Exercise("game_turn", 7, "game_turn", (), 2, parameters=("players", "stack", "rng", "ask")),
    Exercise("game_over", 7, "game_over", (), 1, parameters=("players",)),
    Exercise("winner", 8, "winner", (), 4, parameters=("players", "croupier")),
    Exercise("settle", 8, "settle", (), 0, parameters=("players", "croupier")),
    Exercise(
        "complete_game", 8, "complete_game", (), 9, parameters=("players", "stack", "rng", "ask")
    ),
    Exercise("end_statistics", 9, "end_statistics", (), 2, parameters=("players",)),
    Exercise("main", 9, "main", (), 6, parameters=("ask", "rng", "no_gui", "balance")),
    Exercise("Duel", 10, "Duel", (), 9, parameters=()),
)
