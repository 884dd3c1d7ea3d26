"""Cards and chips are accounted for, over whole seeded sittings of the reference game."""

from collections import Counter
from random import Random

from hypothesis import given
from hypothesis import strategies as st

SEEDS = st.integers(0, 2**32)
SEATS = st.lists(st.none() | st.integers(0, 100), min_size=1, max_size=5)
"""A bot's playfulness, or None for a human."""
ROUNDS = 30


class Shuffler(Random):
    def __init__(self, seed):
        super().__init__(seed)
        self.brought = Counter()

    def shuffle(self, cards):
        self.brought.update(cards)
        super().shuffle(cards)


def careless_humans(seats, seed):
    """An `ask` that seats the table, then bets and plays at random, with some bad answers."""
    rng, rounds = Random(seed), iter(["y"] * (ROUNDS - 1))
    opening = [str(len(seats))]
    for at, bot in enumerate(seats):
        opening += [f"Seat {at}", "human"] if bot is None else [f"Seat {at}", "bot", str(bot)]

    def ask(question):
        if opening:
            return opening.pop(0)
        if question.startswith("Another"):
            return next(rounds, "no")
        return rng.choice(["hit", "stand", "double", "5", str(rng.randrange(-5, 150)), "?"])

    return ask


def watch_sitting(game, seats, seed, balance):
    """Runs `main`. Gives its result, its rng and the table as each round was settled."""
    names, rounds, rng = game.main.__globals__, [], Shuffler(seed)
    stacks = []

    def complete_game(players, stack, *others):
        stacks.append(stack)
        return game.complete_game(players, stack, *others)

    def settle(players, croupier):
        before = {name: dict(player) for name, player in players.items()}
        outcomes = game.settle(players, croupier)
        after = {name: player["balance"] for name, player in players.items()}
        rounds.append((before, croupier, outcomes, after))
        return outcomes

    names.update(complete_game=complete_game, settle=settle)
    try:
        rows = game.main(careless_humans(seats, seed), rng, True, balance)
    finally:
        names.update(complete_game=game.complete_game, settle=game.settle)
    return rows, rounds, rng.brought - Counter(stacks[-1]), rng.brought


@given(SEATS, SEEDS)
def test_every_card_that_leaves_the_stack_is_in_exactly_one_hand(game, seats, seed):
    _, rounds, gone, brought = watch_sitting(game, seats, seed, 2000)
    held = Counter()
    for players, croupier, _, _ in rounds:
        assert croupier["down"] is None
        held.update(croupier["up"])
        held.update(card for player in players.values() for card in player["hand"])
    assert held == gone
    assert brought.keys() == set(game.deck())
    assert len(set(brought.values())) == 1 and brought["♠A"] % len(seats) == 0


@given(SEATS, SEEDS, st.sampled_from([5, 9, 100, 2000]))
def test_every_chip_that_moves_is_explained_by_a_bet_and_an_outcome(game, seats, seed, balance):
    rows, rounds, _, _ = watch_sitting(game, seats, seed, balance)
    ledger = {row["name"]: balance for row in rows}
    results = {name: Counter() for name in ledger}
    for players, _, outcomes, after in rounds:
        assert {name: player["balance"] for name, player in players.items()} == ledger
        assert list(outcomes) == [name for name in ledger if ledger[name] >= 5]
        for name, outcome in outcomes.items():
            bet = players[name]["bet"]
            assert 5 <= bet <= ledger[name]
            ledger[name] += {"blackjack": bet + bet // 2, "win": bet, "push": 0, "lose": -bet}[
                outcome
            ]
            results[name][outcome] += 1
        assert after == ledger
    for row in rows:
        seen = results[row["name"]]
        assert (row["balance"], row["broke"]) == (ledger[row["name"]], ledger[row["name"]] < 5)
        assert (row["rounds"], row["wins"]) == (seen.total(), seen["win"] + seen["blackjack"])
        assert (row["pushes"], row["losses"]) == (seen["push"], seen["lose"])
        assert row["blackjacks"] == seen["blackjack"] and type(row["balance"]) is int
    assert len(rounds) == ROUNDS or all(row["broke"] for row in rows)


def test_a_long_sitting_outlasts_its_first_stack(game):
    *_, brought = watch_sitting(game, [10, 40], 1, 2000)
    assert brought["♠A"] > 2


@given(
    SEEDS, st.lists(st.sampled_from(["new_game", "hit", "hit", "stay"]), min_size=1, max_size=40)
)
def test_a_duel_always_holds_one_whole_deck(game, seed, moves):
    duel = game.Duel(Random(seed))
    for move in ["new_game", *moves]:
        getattr(duel, move)()
        assert sorted(duel.player_hand + duel.dealer_hand + duel.stack) == sorted(game.deck())
        assert (duel.phase == "over") == (duel.result is not None)
