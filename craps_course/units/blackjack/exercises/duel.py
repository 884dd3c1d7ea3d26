"""Lesson 10: one player against the dealer."""

from dataclasses import replace

from craps_course.checking import Exercise, Part, Subject
from craps_course.units.blackjack.judge.call_cases import FREE, Case
from craps_course.units.blackjack.judge.call_checks import (
    expect,
    passes,
    see,
    watch_for_appended_list,
)
from craps_course.units.blackjack.judge.scenarios import RNG
from craps_course.units.blackjack.judge.seats import SPARE, Record, cards

exercise = Exercise(
    "Duel",
    lesson=10,
    summary="Plays a duel against the dealer",
    parts={
        "start": Part(1, "Starts idle"),
        "deal": Part(2, "Deals a new game"),
        "hit": Part(2, "Gives the player a card"),
        "stay": Part(2, "Plays out the dealer's hand"),
        "blackjack": Part(1, "Knows the rules for a blackjack"),
        "phases": Part(1, "Ignores a move out of turn"),
    },
    hints=(
        "Stages 1 and 2: what will a later method need? It must be stored on self: the rng in "
        "__init__, and the rest of the deck in new_game.",
        "Stages 3 and 4: hit and stay begin as the teapot's pour does, by testing self.phase. The "
        "dealer's loop is the one in your croupier_play, with self.dealer_hand as its hand.",
        "Stages 5 and 6: stay ends with one chain of if and elif. Test in this order: a dealer's "
        "blackjack, a dealer's bust, and then the two scores.",
    ),
)


def game(moves: str, player: str, dealer: str, result: str | None = None) -> Case:
    """The two hands as they should end. The deck is stacked to give them."""
    mine, theirs = player.split(), dealer.split()
    top = " ".join([*mine[:2], *theirs[:2], *mine[2:], *theirs[2:], SPARE])
    return Case(
        {"rng": RNG},
        state(player, dealer, result),
        tops=[top],
        moves=["new_game", *moves.split()],
        shuffles=[52],
    )


def state(player: str, dealer: str, result: str | None) -> Record:
    phase = "over" if result else "player" if player else "idle"
    return {
        "player_hand": cards(player),
        "dealer_hand": cards(dealer),
        "phase": phase,
        "result": result,
    }


def replayed(first: Case, second: Case) -> Case:
    moves = [*(first.moves or ()), *(second.moves or ())]
    return replace(second, tops=[*first.tops, *second.tops], moves=moves, shuffles=[52, 52])


def idle(moves: str) -> Case:
    return Case({"rng": RNG}, state("", "", None), moves=moves.split())


DEAL, WON = game("", "K 7", "9 5"), game("stay", "K 9", "10 8", "win")
AGAIN = replayed(game("hit", "K 6 Q", "9 5", "lose"), game("", "2 3", "4 8"))
LOW = game("stay", "K 2", "10 3 ♦A 4", "lose")
NATURAL_DEALER = game("hit stay", "5 6 K", "A Q", "lose")


@exercise.check(part="start")
def starts_idle(duel: Subject) -> None:
    """A new Duel has two empty hands, the phase 'idle' and the result None."""
    expect(duel, idle(""))


@exercise.check(part="deal")
def deals_a_new_game(duel: Subject) -> None:
    """In any phase, new_game shuffles one deck and deals two cards to the player,
    then two to the dealer."""
    expect(duel, replace(DEAL, fresh=True), replayed(DEAL, game("", "2 3", "4 8")), AGAIN)


@exercise.check(part="hit")
def hits(duel: Subject) -> None:
    """hit gives the player a card. At 21 they still choose, and a bust loses at once."""
    expect(
        duel,
        game("hit", "2 3 4", "9 5"),
        game("hit", "5 6 K", "9 8"),
        game("hit", "K 7 5", "9 2", "lose"),
    )


@exercise.check(part="stay")
def stays(duel: Subject) -> None:
    """stay has the dealer draw as the croupier does. A dealer's bust loses,
    and otherwise the higher score wins."""
    expect(
        duel,
        WON,
        game("stay", "K 8", "10 ♠8", "push"),
        LOW,
        game("stay", "K 2", "10 6 Q", "win"),
        game("stay", "K 8", "A 6 2", "lose"),
    )


@exercise.check(part="blackjack")
def knows_blackjacks(duel: Subject) -> None:
    """A player's blackjack wins at once, or pushes against the dealer's.
    Otherwise a dealer's blackjack stays hidden until stay, and then beats any hand."""
    expect(
        duel,
        game("", "A K", "9 5", "win"),
        game("", "A K", "♥A Q", "push"),
        game("", "K 9", "A Q"),
        NATURAL_DEALER,
    )


@exercise.check(part="phases")
def ignores_moves_out_of_turn(duel: Subject) -> None:
    """Outside the 'player' phase, hit and stay do nothing."""
    expect(
        duel,
        idle("hit"),
        idle("stay"),
        game("stay hit", "K 9", "10 8", "win"),
        game("hit stay", "K 7 5", "9 2", "lose"),
    )


def deals(duel: Subject) -> None:
    """new_game shuffles one deck, and deals two cards to the player, then two to the dealer."""
    expect(duel, replace(DEAL, fresh=True), replayed(DEAL, game("", "2 3", "4 8")))


def hits_only_in_turn(duel: Subject) -> None:
    """Outside the 'player' phase, hit does nothing."""
    expect(duel, idle("hit"))


def starts_afresh_after_a_bust(duel: Subject) -> None:
    """hit can end a game, and new_game then starts afresh."""
    expect(duel, AGAIN)


def dealer_draws(duel: Subject) -> None:
    """In the 'player' phase, stay has the dealer draw as the croupier does, and ends the game.
    In any other phase it does nothing."""
    games = (WON, LOW, game("stay", "K 8", "A 6 2", "lose"))
    undecided = (replace(case, returns=case.returns | {"result": FREE}) for case in games)
    expect(duel, *undecided, idle("stay"))


exercise.stage("start idle", "start")
exercise.stage("deal", deals)
exercise.stage("hit", "hit", hits_only_in_turn, starts_afresh_after_a_bust, first_hint=2)
exercise.stage("the dealer draws", dealer_draws)
exercise.stage("pick the winner", "stay", "phases", first_hint=3)
exercise.stage("blackjacks")

watch_for_appended_list(exercise, DEAL, AGAIN, LOW)


@exercise.mistake
def forgets_self(duel: Subject) -> bool:
    """A plain variable disappears when its method ends. What goes in front of a name
    that the object should remember?"""
    crash = see(duel, idle("")).trial.run.crash
    return crash is not None and "'Duel' object has no attribute" in crash.message


@exercise.mistake
def still_idle_after_the_deal(duel: Subject) -> bool:
    """The cards were dealt, but the phase did not change.
    Does new_game set it, with self. in front of its name?"""
    after = see(duel, replace(DEAL, fresh=True)).value
    return bool(after["player_hand"] and after["phase"] == "idle")


@exercise.mistake
def hit_not_written(duel: Subject) -> bool:
    """Your new_game deals as it should. This check goes on to play a game before it deals again,
    so it has to wait for hit. Write that method next."""
    return passes(duel, DEAL) and see(duel, AGAIN).trial.crashed("NotImplementedError")


@exercise.mistake(part="hit")
def bust_is_half_recorded(duel: Subject) -> bool:
    """A bust changes both the phase and the result, and only one of them changed.
    Does hit set each, with self. in front of its name?"""
    after = see(duel, game("hit", "K 7 5", "9 2", "lose")).value
    return (after["phase"], after["result"]) in (("player", "lose"), ("over", None))


@exercise.mistake
def old_result_kept(duel: Subject) -> bool:
    """The new game still has the last game's result. What must be fresh for each game?"""
    return bool(see(duel, AGAIN).value["result"] == "lose")


@exercise.mistake
def dealer_chases_the_player(duel: Subject) -> bool:
    """The dealer stopped under 17, already ahead of the player.
    Does the croupier's rule mention the player's score?"""
    after = see(duel, LOW).value
    return bool(after["dealer_hand"] == cards("10 3") and after["result"] == "lose")


@exercise.mistake
def dealer_draws_only_once(duel: Subject) -> bool:
    """The dealer took one card and stopped, still under 17.
    Which statement tests its condition again after each card?"""
    return bool(see(duel, LOW).value["dealer_hand"] == cards("10 3 ♦A"))


@exercise.mistake
def dealer_blackjack_is_plain_21(duel: Subject) -> bool:
    """That is the casino's rule. In a duel, what does a dealer's blackjack do
    to a 21 made of three cards?"""
    return bool(see(duel, NATURAL_DEALER).value["result"] == "push")
