"""The reference answers against the worked examples and exact figures of the rules."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from random import Random

import pytest

from craps_course.units.blackjack.judge.seats import cards, croupier, seat

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]


def draws_on(game, hand):
    """Whether the croupier, having turned over the last of these cards, takes another."""
    stack = cards("K") * 3
    game.croupier_play({"up": hand[:-1], "down": hand[-1], "score": 0}, stack, 1, None)
    return len(stack) < 3


@pytest.mark.parametrize(
    ("ranks", "score", "soft", "draws"),
    [
        ("A 6", 17, True, True),
        ("A A 5", 17, True, True),
        ("A 6 K", 17, False, False),
        ("A 7", 18, True, False),
        ("A A", 12, True, True),
        ("K Q 2", 22, False, False),
    ],
)
def test_the_example_hands_score_and_draw_as_the_rules_say(game, ranks, score, soft, draws):
    hand = cards(ranks)
    assert (game.calc_score(hand), game.is_soft(hand), draws_on(game, hand)) == (score, soft, draws)


def test_the_croupier_ends_on_each_total_exactly_as_often_as_the_rules_say(game):
    @cache
    def endings(ranks):
        hand = cards(" ".join(ranks))
        if len(hand) >= 2 and not draws_on(game, hand):
            return {min(game.calc_score(hand), 22): Fraction(1)}
        chances = Counter()
        for rank in RANKS[:10]:
            share = Fraction(4 if rank == "10" else 1, 13)
            for total, chance in endings(tuple(sorted((*ranks, rank)))).items():
                chances[total] += share * chance
        return chances

    percent = {total: round(float(100 * chance), 2) for total, chance in endings(()).items()}
    assert percent == {17: 13.33, 18: 14.15, 19: 13.55, 20: 18.23, 21: 12.21, 22: 28.54}


def test_a_stack_is_whole_decks_given_one_real_shuffle(game):
    expected = game.deck() * 3
    Random(5).shuffle(expected)
    assert game.init_stack(3, Random(5)) == expected
    assert set(Counter(expected).values()) == {3} and len(expected) == 156


def test_a_blackjack_on_five_wins_seven_and_the_others_push(game):
    players = {"Owl": seat("A K", 21, bet=5), "Fox": seat("K Q", 20, bet=50)}
    assert game.settle(players, croupier()) == {"Owl": "blackjack", "Fox": "push"}
    assert [player["balance"] for player in players.values()] == [107, 100]


def test_calc_score_is_tried_on_every_hand_that_can_arise(game, blackjack_answers):
    check = blackjack_answers.hidden["calc_score"][0]
    tried = check.function.__globals__["hands_in_play"]()
    found = {tuple(sorted(game.value_card(c) % 11 or 1 for c in hand.split())) for hand in tried}

    # Played out afresh: any card may follow any hand that is not bust. Five decks hold 20 aces.
    reached = set(combinations_with_replacement(range(1, 11), 2))
    newest = reached
    while newest:
        going = [hand for hand in newest if sum(hand) <= 21]
        newest = {tuple(sorted((*hand, value))) for hand in going for value in range(1, 11)}
        newest = {hand for hand in newest if hand.count(1) <= 20}
        reached |= newest
    assert {hand for hand in found if len(hand) >= 2} == reached
    assert {card for hand in tried for card in hand.split()} == set(game.deck())
