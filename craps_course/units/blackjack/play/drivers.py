"""The small tables and the duel: each calls the student's functions as its buttons are pressed."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from craps_course.units.blackjack.play.observer import Observer
from craps_course.units.blackjack.play.round_observer import RoundObserver
from craps_course.units.blackjack.play.scene import Hand, Seat, cards_of, text_of, whole
from craps_course.units.blackjack.play.tables import (
    DRAW_TEN,
    HIT,
    IN_ORDER,
    NEW_HAND,
    PLAY_MANY,
    SHUFFLE,
    STAY,
)
from craps_course.units.blackjack.play.text_game import RESULTS

SUITS = "♥♦♣♠"
RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
BOTS = {"Guesser": 0, "Timid": 25, "Careful": 50, "Bold": 75, "Reckless": 100}
MOST_CARDS = 12
PRACTICE_BET = 10


def cards(observer: Observer, rng: Random) -> None:
    work = observer.work
    deck = work.deck()
    shown = list(deck[:60])
    observer.list_calls("value_card")
    observer.say(f"Your deck has {len(deck)} cards. Under each is what value_card says.")
    while True:
        if observer.live:
            observer.spread = [(text_of(card), text_of(work.value_card(card))) for card in shown]
        move = observer.ask()
        if move == SHUFFLE:
            rng.shuffle(shown)
        elif move == IN_ORDER:
            shown = list(deck[:60])
        else:
            _value(observer, _card(move.strip(), rng))


def _value(observer: Observer, card: str) -> None:
    try:
        observer.say(f"value_card({card!r}) returned {observer.work.value_card(card)!r}.")
    except ValueError:
        observer.say(f"value_card({card!r}) raised a ValueError.")


def _card(typed: str, rng: Random) -> str:
    """Suits are hard to type, so a rank alone is given one."""
    return rng.choice(SUITS) + typed.upper() if typed.upper() in RANKS else typed


def score(observer: Observer, rng: Random) -> None:
    work, hand = observer.work, list[str]()
    observer.list_calls("is_soft", "is_blackjack", "calc_score")
    while True:
        move = observer.ask()
        if move == HIT and 0 < len(hand) < MOST_CARDS:
            hand.append(rng.choice(SUITS) + rng.choice(RANKS))
        elif move in (HIT, NEW_HAND):
            hand = [rng.choice(SUITS) + rng.choice(RANKS) for _ in range(2)]
        elif (ranks := move.upper().replace(",", " ").split()) and set(ranks) <= set(RANKS):
            hand = [_card(rank, rng) for rank in ranks[:MOST_CARDS]]
        else:
            observer.say("Type only A, 2 to 10, J, Q or K, with spaces between them.")
            continue
        _score(observer, work, hand)


def _score(observer: Observer, work: Any, hand: list[str]) -> None:
    soft, blackjack = work.is_soft(hand[:]), work.is_blackjack(hand[:])
    total = work.calc_score(hand[:])
    observer.seats = [Seat("Your hand", Hand(cards_of(hand), whole(total)))]
    observer.plaques = {"is_soft": text_of(soft), "is_blackjack": text_of(blackjack)}
    observer.say(f"{' '.join(hand)} scores {total!r}, {'soft' if soft else 'hard'}.")
    observer.say("Blackjack!" if blackjack else "")


def stack(observer: Observer, rng: Random) -> None:
    observer.list_calls("init_stack", "draw_card")
    pile, drawn = observer.work.init_stack(1, rng), list[Any]()
    while True:
        observer.plaques = {"Cards in the stack": str(len(pile)), "Drawn": str(len(drawn))}
        observer.spread = [(text_of(card), "") for card in drawn[(len(drawn) - 1) // 52 * 52 :]]
        count, before = 10 if observer.ask() == DRAW_TEN else 1, len(pile)
        new = observer.work.draw_card(pile, 1, rng, count)
        drawn += new if isinstance(new, list) else [new]
        observer.say(f"Drew {text_of(new) if count == 1 else ' '.join(cards_of(new))}.")
        observer.say("The stack was refilled." if len(pile) > before else "")


def croupier(observer: Observer, rng: Random) -> None:
    observer.list_calls("croupier_first_turn", "croupier_play")
    pile = observer.work.init_stack(1, rng)
    while True:
        observer.plaques = {
            "Hands": str(observer.tally.total()),
            "Cards in the stack": str(len(pile)),
        }
        if observer.ask() == PLAY_MANY:
            for _ in range(200 - (observer.down_card is not None)):
                _croupier_step(observer, pile, rng)
        else:
            _croupier_step(observer, pile, rng)
        hand = observer.croupier_hand()
        if hand.score is not None:
            observer.say(f"{' '.join(hand.cards)} makes {hand.score}.")
        else:
            observer.say(f"The croupier shows {hand.cards[0] if hand.cards else 'nothing'}.")


def _croupier_step(observer: Observer, pile: list[str], rng: Random) -> None:
    if observer.down_card is None:
        observer.clear_table()
        observer.croupier = observer.work.init_croupier()
        observer.work.croupier_first_turn(observer.croupier, pile, 1, rng)
    else:
        observer.revealed = True
        observer.work.croupier_play(observer.croupier, pile, 1, rng)
        total = whole(observer.croupier["score"]) or 0
        observer.tally["bust" if total > 21 else str(total)] += 1


def bots(observer: Observer, rng: Random) -> None:
    observer.list_calls("bot_bet", "bot_action")
    while True:
        observer.ask()
        observer.clear_table()
        pile = [rng.choice(SUITS) + rng.choice(RANKS) for _ in range(MOST_CARDS)]
        observer.seats = [_bot_plays(observer.work, name, pile, rng) for name in BOTS]
        for seat in observer.seats:
            observer.say(f"{seat.name} ends on {seat.hand.score}.")


def _bot_plays(work: Any, name: str, pile: list[str], rng: Random) -> Seat:
    bet, held = work.bot_bet(100, BOTS[name], rng), 2
    while (total := work.calc_score(pile[:held])) < 21 and held < len(pile):
        if work.bot_action(total, BOTS[name], rng) != "hit":
            break
        held += 1
    return Seat(name, Hand(tuple(pile[:held]), total), whole(bet) or 0, 100, True, BOTS[name])


def deal(observer: RoundObserver, rng: Random) -> None:
    players, pile = _sit_down(observer, rng)
    while True:
        observer.clear_table()
        observer.work.first_turn(players, pile, rng)
        for seat in observer.seated():
            observer.say(f"{seat.name}: {' '.join(seat.hand.cards)}, {seat.hand.score}.")
        observer.ask(asking="move")
        _sweep(players, bet=0)


def turns(observer: RoundObserver, rng: Random) -> None:
    """A round as far as the croupier's last card. Settling it is the next lesson's work."""
    work, (players, pile) = observer.work, _sit_down(observer, rng)
    while True:
        observer.clear_table()
        _sweep(players, bet=PRACTICE_BET)
        if not work.first_turn(players, pile, rng):
            dealer = work.init_croupier()
            work.croupier_first_turn(dealer, pile, len(players), rng)
            while not work.game_over(players):
                work.game_turn(players, pile, rng, observer.ask)
            work.croupier_play(dealer, pile, len(players), rng)
        observer.ask(asking="move")


def whole_rounds(observer: RoundObserver, rng: Random) -> None:
    players, pile = _sit_down(observer, rng)
    while not all(seat.broke for seat in observer.seated()):
        observer.work.complete_game(players, pile, rng, observer.ask)
        observer.ask(asking="move")


def casino(observer: RoundObserver, rng: Random) -> None:
    observer.statistics = observer.work.main(observer.ask, rng, True)


def _sit_down(observer: RoundObserver, rng: Random) -> tuple[Any, Any]:
    count = ""
    while count not in tuple("12345"):
        count = observer.ask("How many players? ").strip()
    return observer.work.init_players(int(count), observer.ask), observer.work.init_stack(
        int(count), rng
    )


def _sweep(players: Any, bet: int) -> None:
    for record in players.values():
        record.update(hand=[], score=0, bet=bet, still_playing=False)


def duel(observer: Observer, rng: Random) -> None:
    game = observer.work.Duel(rng)
    while True:
        _show_duel(observer, game)
        method = {HIT: "hit", STAY: "stay"}.get(observer.ask(), "new_game")
        was_open = game.phase == "player" or method == "new_game"
        if method == "new_game":
            observer.seats = []
            observer.clear_table()
        getattr(game, method)()
        observer.list_call(f"duel.{method}")
        if game.phase == "over" and was_open:
            observer.tally[text_of(game.result)] += 1


def _show_duel(observer: Observer, game: Any) -> None:
    score_of = observer.work.calc_score if observer.live else lambda hand: None
    mine, theirs = cards_of(game.player_hand), cards_of(game.dealer_hand)
    observer.revealed = over = game.phase == "over"
    up = list(theirs if over else theirs[:1])
    observer.croupier = {
        "up": up,
        "down": theirs[1] if theirs[1:] else None,
        "score": score_of(up[:]),
    }
    seat = Seat("Player Hand", Hand(mine, whole(score_of(list(mine))) if mine else None))
    observer.seats = [replace(seat, outcome=text_of(game.result)) if over else seat]
    observer.in_duel = game.phase == "player"
    observer.plaques = {"phase": text_of(game.phase), "result": text_of(game.result)}
    if mine:
        observer.say(f"You hold {' '.join(mine)}, which makes {seat.hand.score}.")
        observer.say(f"The dealer {'has' if over else 'shows'} {' '.join(up)}.")
        observer.say(RESULTS.get(text_of(game.result), "") if over else "")


DRIVERS: dict[str | None, Callable[[Any, Random], None]] = {
    "cards": cards,
    "score": score,
    "stack": stack,
    "deal": deal,
    "croupier": croupier,
    "bots": bots,
    "turns": turns,
    "round": whole_rounds,
    "duel": duel,
    "casino": casino,
}
"""By the name of the table that each plays."""
