"""Times the reference casino engine beside crapssim, on the pass line with 3-4-5 odds.

Run from the checkout, with the `bench` extra installed: python benchmarks/casino.py
"""

import statistics
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from types import ModuleType

from timing import milliseconds

from craps_course.catalog import load_unit
from craps_course.teach.export import export
from craps_course.workbook import read_documents

ROLLS = 30_000
ROUNDS = 7
TARGET_RATIO = 5
FLAT = 10
MULTIPLES = {4: 3, 5: 4, 6: 5, 8: 5, 9: 4, 10: 3}


def reference_engine() -> ModuleType:
    """The module that `craps-course export casino` writes from the answers."""
    documents, _ = read_documents(Path(__file__).parent.parent / "solutions" / "casino")
    module = ModuleType("engine")
    exec(export(load_unit("casino"), documents).text, vars(module))
    return module


def play_ours(engine: ModuleType, seed: int) -> None:
    """Every bet, wager and roll is a new object, and the dice and bankroll are timed too."""
    game, chance, chips = engine.Game(), Random(seed), 0

    def settle(_wager: object, pay: int) -> None:
        nonlocal chips
        chips += pay

    for _ in range(ROLLS):
        if not game.point_value:
            game.make_bet(engine.PlayerBet(1, engine.PassLineBet(), FLAT))
        elif not game.player_bets[0].odds_amount:
            odds = FLAT * MULTIPLES[game.point_value]
            game.make_bet(engine.PlayerBet(1, engine.PassLineBet(), 0, odds))
        game.roll_complete(engine.DiceRoll(chance.randint(1, 6), chance.randint(1, 6)), settle)


def play_peer(seed: int) -> None:
    from crapssim import Table
    from crapssim.strategy import BetPassLine, PassLineOddsMultiplier

    table = Table(seed=seed)
    table.add_player(10**9, BetPassLine(FLAT) + PassLineOddsMultiplier(MULTIPLES))
    table.run(max_rolls=ROLLS, verbose=False)
    if table.dice.n_rolls != ROLLS:
        raise SystemExit(f"crapssim stopped after {table.dice.n_rolls:,} rolls.")


def rolls_per_second(job: Callable[[], None]) -> float:
    return 1000 * ROLLS / milliseconds(job)


def main() -> int:
    try:
        import crapssim  # noqa: F401  Loaded now, so that its import is not timed.
    except ImportError:
        raise SystemExit('This needs crapssim: pip install -e ".[bench]"') from None
    ours = partial(play_ours, reference_engine())
    # The two take turns, so that a busy spell on the machine slows both.
    rounds = [
        (rolls_per_second(partial(ours, seed)), rolls_per_second(partial(play_peer, seed)))
        for seed in range(ROUNDS)
    ]
    ratios = sorted(mine / peer for mine, peer in rounds)
    ratio = statistics.median(ratios)
    print(f"Rolls per CPU second, median of {ROUNDS} rounds of {ROLLS:,}")
    print(f"  the reference engine  {statistics.median(mine for mine, _ in rounds):>9,.0f}")
    print(f"  crapssim              {statistics.median(peer for _, peer in rounds):>9,.0f}")
    print(f"  ratio                 {ratio:>9.1f}  ({ratios[0]:.1f} to {ratios[-1]:.1f})")
    print(f"  target                {TARGET_RATIO:>9}")
    return int(ratio < TARGET_RATIO)


if __name__ == "__main__":
    raise SystemExit(main())
