"""How an exported engine starts when it is run, and not imported: as a pass line game."""

ENDING = '''\
def _play_the_pass_line():
    """A small program on top of the engine. Importing this file does not run it."""
    from random import randint

    game, chips, pays = Game(), 200, []

    def settle(wager, pay):
        pays.append(wager.amount + wager.odds_amount + pay)
        print(f"You win {pay}." if pay > 0 else f"You lose {-pay}.")

    while game.point_value or chips >= game.low_limit:
        choice = "Odds to add" if game.point_value else "Pass line bet"
        typed = input(f"You have {chips}. {choice} (Enter for none, q to leave): ").strip()
        if typed.lower() in ("q", "quit"):
            break
        if typed and not (typed.isdecimal() and len(typed) < 10 and int(typed) <= chips):
            print(f"Type a whole number, up to {chips}.")
            continue
        try:
            if typed:
                amounts = (0, int(typed)) if game.point_value else (int(typed), 0)
                game.make_bet(PlayerBet(1, PassLineBet(), *amounts))
                chips -= int(typed)
        except CrapsError as error:
            print(f"{type(error).__name__}: {error}")
            continue
        if game.player_bets:
            roll = DiceRoll(randint(1, 6), randint(1, 6))
            print(roll)
            game.roll_complete(roll, settle)
            chips += pays.pop() if pays else 0
    print(f"You leave with {chips}.")


if __name__ == "__main__":
    try:
        _play_the_pass_line()
    except (EOFError, KeyboardInterrupt):
        print("\\nYou left the table.")
    except (NameError, NotImplementedError) as error:
        raise SystemExit(f"The engine is not finished yet. {error}") from None
'''
