"""The small tables, the duel and the casino: what each needs, and which buttons it has."""

from craps_course.play.tables import Table

SHUFFLE, IN_ORDER = "Shuffle", "In order"
HIT, STAY, NEW_HAND, NEW_GAME = "Hit", "Stay", "New hand", "New Game"
DRAW_TEN, PLAY_MANY = "Draw 10", "Play 100"

_STACK = ("init_stack", "draw_card")
_DEAL = (*_STACK, "init_players", "first_turn")
_CROUPIER = ("init_croupier", "croupier_first_turn", "croupier_play")
_TURNS = (*_DEAL, *_CROUPIER, "player_turn", "game_turn", "game_over")

TABLES = (
    Table(
        "cards",
        ("deck", "value_card"),
        "Shuffle, or type something for value_card.",
        (SHUFFLE, IN_ORDER),
        "Try Q, 11 or joker",
    ),
    Table(
        "score",
        ("calc_score", "is_soft", "is_blackjack"),
        "Take a card, or type a hand.",
        (HIT, NEW_HAND),
        "Type ranks, such as A A 9",
    ),
    Table("stack", _STACK, "Draw more?", ("Draw 1", DRAW_TEN)),
    Table("deal", _DEAL, "Deal again?", ("Deal",)),
    Table(
        "croupier",
        (*_STACK, *_CROUPIER),
        "One step deals, the next plays out.",
        ("Next step", PLAY_MANY),
    ),
    Table("bots", ("calc_score", "bot_action", "bot_bet"), "Deal?", ("Deal",)),
    Table("turns", _TURNS, "Deal again?", ("Deal",)),
    Table(
        "round", ("init_players", "init_stack", "complete_game"), "Another round?", ("Next round",)
    ),
    Table("duel", ("calc_score", "Duel"), moves=(HIT, STAY, NEW_GAME)),
    Table("casino", ("main",)),
)


def has_seats(table: Table) -> bool:
    return "init_players" in table.needs or "main" in table.needs
