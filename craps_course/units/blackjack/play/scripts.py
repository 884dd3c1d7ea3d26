"""The small tables and the duel: each calls the student's functions as its buttons are pressed."""

from dataclasses import replace
from random import Random
from typing import Any

from craps_course.units.blackjack.play.console import RESULTS
from craps_course.units.blackjack.play.onlooker import Onlooker
from craps_course.units.blackjack.play.pit import Pit
from craps_course.units.blackjack.play.scene import Hand, Seat, cards_of, text_of, whole

SUITS = "♥♦♣♠"
RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
BOTS = {"Guesser": 0, "Timid": 25, "Careful": 50, "Bold": 75, "Reckless": 100}
MOST_CARDS = 12
PRACTICE_BET = 10


def cards(look: Onlooker, rng: Random) -> None:
    work = look.work
    deck = work.deck()
    shown = list(deck[:60])
    look.list_calls("value_card")
    look.say(f"Your deck has {len(deck)} cards. Under each is what value_card says.")
    while True:
        if look.live:
            look.spread = [(text_of(card), text_of(work.value_card(card))) for card in shown]
        move = look.ask()
        if move == "Shuffle":
            rng.shuffle(shown)
        elif move == "In order":
            shown = list(deck[:60])
        else:
            _value(look, _card(move.strip(), rng))


def _value(look: Onlooker, card: str) -> None:
    try:
        look.say(f"value_card({card!r}) returned {look.work.value_card(card)!r}.")
    except ValueError:
        look.say(f"value_card({card!r}) raised a ValueError.")


def _card(typed: str, rng: Random) -> str:
    """Suits are hard to type, so a rank alone is given one."""
    return rng.choice(SUITS) + typed.upper() if typed.upper() in RANKS else typed


def score(look: Onlooker, rng: Random) -> None:
    work, hand = look.work, list[str]()
    look.list_calls("is_soft", "is_blackjack", "calc_score")
    while True:
        move = look.ask()
        if move == "Hit" and 0 < len(hand) < MOST_CARDS:
            hand.append(rng.choice(SUITS) + rng.choice(RANKS))
        elif move in ("Hit", "New hand"):
            hand = [rng.choice(SUITS) + rng.choice(RANKS) for _ in range(2)]
        elif (ranks := move.upper().replace(",", " ").split()) and set(ranks) <= set(RANKS):
            hand = [_card(rank, rng) for rank in ranks[:MOST_CARDS]]
        else:
            look.say("Type only A, 2 to 10, J, Q or K, with spaces between them.")
            continue
        _score(look, work, hand)


def _score(look: Onlooker, work: Any, hand: list[str]) -> None:
    soft, blackjack = work.is_soft(hand[:]), work.is_blackjack(hand[:])
    total = work.calc_score(hand[:])
    look.seats = [Seat("Your hand", Hand(cards_of(hand), whole(total)))]
    look.plaques = {"is_soft": text_of(soft), "is_blackjack": text_of(blackjack)}
    look.say(f"{' '.join(hand)} scores {total!r}, {'soft' if soft else 'hard'}.")
    look.say("Blackjack!" if blackjack else "")


def stack(look: Onlooker, rng: Random) -> None:
    look.list_calls("init_stack", "draw_card")
    pile, drawn = look.work.init_stack(1, rng), list[Any]()
    while True:
        look.plaques = {"Cards in the stack": str(len(pile)), "Drawn": str(len(drawn))}
        look.spread = [(text_of(card), "") for card in drawn[(len(drawn) - 1) // 52 * 52 :]]
        count, before = 10 if look.ask() == "Draw 10" else 1, len(pile)
        new = look.work.draw_card(pile, 1, rng, count)
        drawn += new if isinstance(new, list) else [new]
        look.say(f"Drew {text_of(new) if count == 1 else ' '.join(cards_of(new))}.")
        look.say("The stack was refilled." if len(pile) > before else "")


def croupier(look: Onlooker, rng: Random) -> None:
    look.list_calls("croupier_first_turn", "croupier_play")
    pile = look.work.init_stack(1, rng)
    while True:
        look.plaques = {"Hands": str(look.tally.total()), "Cards in the stack": str(len(pile))}
        if look.ask() == "Play 100":
            for _ in range(200 - (look.down_card is not None)):
                _croupier_step(look, pile, rng)
        else:
            _croupier_step(look, pile, rng)
        hand = look.croupier_hand()
        if hand.score is not None:
            look.say(f"{' '.join(hand.cards)} makes {hand.score}.")
        else:
            look.say(f"The croupier shows {hand.cards[0] if hand.cards else 'nothing'}.")


def _croupier_step(look: Onlooker, pile: list[str], rng: Random) -> None:
    if look.down_card is None:
        look.clear_table()
        look.croupier = look.work.init_croupier()
        look.work.croupier_first_turn(look.croupier, pile, 1, rng)
    else:
        look.revealed = True
        look.work.croupier_play(look.croupier, pile, 1, rng)
        total = whole(look.croupier["score"]) or 0
        look.tally["bust" if total > 21 else str(total)] += 1


def bots(look: Onlooker, rng: Random) -> None:
    look.list_calls("bot_bet", "bot_action")
    while True:
        look.ask()
        look.clear_table()
        pile = [rng.choice(SUITS) + rng.choice(RANKS) for _ in range(MOST_CARDS)]
        look.seats = [_bot_plays(look.work, name, pile, rng) for name in BOTS]
        for seat in look.seats:
            look.say(f"{seat.name} ends on {seat.hand.score}.")


def _bot_plays(work: Any, name: str, pile: list[str], rng: Random) -> Seat:
    bet, held = work.bot_bet(100, BOTS[name], rng), 2
    while (total := work.calc_score(pile[:held])) < 21 and held < len(pile):
        if work.bot_action(total, BOTS[name], rng) != "hit":
            break
        held += 1
    return Seat(name, Hand(tuple(pile[:held]), total), whole(bet) or 0, 100, True, BOTS[name])


def deal(pit: Pit, rng: Random) -> None:
    players, pile = _sit_down(pit, rng)
    while True:
        pit.clear_table()
        pit.work.first_turn(players, pile, rng)
        for seat in pit.seated():
            pit.say(f"{seat.name}: {' '.join(seat.hand.cards)}, {seat.hand.score}.")
        pit.ask(asking="move")
        _sweep(players, bet=0)


def turns(pit: Pit, rng: Random) -> None:
    """A round as far as the croupier's last card. Settling it is the next lesson's work."""
    work, (players, pile) = pit.work, _sit_down(pit, rng)
    while True:
        pit.clear_table()
        _sweep(players, bet=PRACTICE_BET)
        if not work.first_turn(players, pile, rng):
            dealer = work.init_croupier()
            work.croupier_first_turn(dealer, pile, len(players), rng)
            while not work.game_over(players):
                work.game_turn(players, pile, rng, pit.ask)
            work.croupier_play(dealer, pile, len(players), rng)
        pit.ask(asking="move")


def rounds(pit: Pit, rng: Random) -> None:
    players, pile = _sit_down(pit, rng)
    while not all(seat.broke for seat in pit.seated()):
        pit.work.complete_game(players, pile, rng, pit.ask)
        pit.ask(asking="move")


def casino(pit: Pit, rng: Random) -> None:
    pit.statistics = pit.work.main(pit.ask, rng, True)


def _sit_down(pit: Pit, rng: Random) -> tuple[Any, Any]:
    count = ""
    while count not in tuple("12345"):
        count = pit.ask("How many players? ").strip()
    return pit.work.init_players(int(count), pit.ask), pit.work.init_stack(int(count), rng)


def _sweep(players: Any, bet: int) -> None:
    for record in players.values():
        record.update(hand=[], score=0, bet=bet, still_playing=False)


def duel(look: Onlooker, rng: Random) -> None:
    game = look.work.Duel(rng)
    while True:
        _show_duel(look, game)
        method = {"Hit": "hit", "Stay": "stay"}.get(look.ask(), "new_game")
        was_open = game.phase == "player" or method == "new_game"
        if method == "new_game":
            look.seats = []
            look.clear_table()
        getattr(game, method)()
        look.list_call(f"duel.{method}")
        if game.phase == "over" and was_open:
            look.tally[text_of(game.result)] += 1


def _show_duel(look: Onlooker, game: Any) -> None:
    score_of = look.work.calc_score if look.live else lambda hand: None
    mine, theirs = cards_of(game.player_hand), cards_of(game.dealer_hand)
    look.revealed = over = game.phase == "over"
    up = list(theirs if over else theirs[:1])
    look.croupier = {"up": up, "down": theirs[1] if theirs[1:] else None, "score": score_of(up[:])}
    seat = Seat("Player Hand", Hand(mine, whole(score_of(list(mine))) if mine else None))
    look.seats = [replace(seat, outcome=text_of(game.result)) if over else seat]
    look.plaques = {"phase": text_of(game.phase), "result": text_of(game.result)}
    if mine:
        look.say(f"You hold {' '.join(mine)}, which makes {seat.hand.score}.")
        look.say(f"The dealer {'has' if over else 'shows'} {' '.join(up)}.")
        look.say(RESULTS.get(text_of(game.result), "") if over else "")
