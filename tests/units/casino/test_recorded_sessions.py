"""The reference engine against sessions recorded from the crapsengine library."""

from fractions import Fraction


class Replay:
    """Carries out each recorded call, and reports in the recording's own terms."""

    def __init__(self, engine, bet_class, customs, settings):
        self.engine, self.bet_class, self.customs = engine, bet_class, customs
        self.game = engine.Game(**settings)

    def wager(self, step):
        bet = self.new_bet(step["bet"], *([step["point"]] if "point" in step else []))
        bet.key = step["bet"]
        return self.engine.PlayerBet(step["pid"], bet, step.get("amount", 0), step.get("odds", 0))

    def new_bet(self, key, *point):
        if key not in self.customs:
            return self.bet_class(key)(*point)
        resolves = [
            ([self.engine.DiceRoll(*dice) for dice in pair["rolls"]], Fraction(pair["pay"]))
            for pair in self.customs[key]["resolves"]
        ]
        return self.engine.BaseBet(**{**self.customs[key], "resolves": resolves})

    def bet(self, step):
        wager = self.game.make_bet(self.wager(step), step.get("press", False))
        paid_up_front = wager.bet.has_vig and self.game.vig_on_bet
        return {"placed": row(wager)[2:] + [wager.pre_vig_amount] * paid_up_front}

    def override(self, step):
        wager = self.game.find_bet(self.wager(step))
        wager.set_normal_action() if step["value"] is None else wager.set_override(step["value"])
        return {}

    def find(self, step):
        wager = self.game.find_bet(self.wager(step))
        return {"found": wager and [wager.amount, wager.odds_amount]}

    def roll(self, step):
        roll, paid = self.engine.DiceRoll(*step["dice"]), []
        self.game.roll_complete(roll, lambda wager, pay: paid.append([wager and row(wager), pay]))
        seen = {"call": str(roll), "point_after": self.game.point_value}
        if paid == [[None, 0]]:
            return {**seen, "no_roll": True}
        return {**seen, "paid": [[*wager, pay] for wager, pay in paid]}

    def result(self, step):
        try:
            return getattr(self, step["op"])(step)
        except self.engine.CrapsError as error:
            return {"error": type(error).__name__}


def row(wager):
    return [wager.pid, wager.bet.key, wager.bet.point_value, wager.amount, wager.odds_amount]


INPUTS = {"op", "pid", "bet", "point", "amount", "odds", "press", "value", "dice"}


def test_every_recorded_session_replays_exactly(engine, bet_class, shared_data):
    recording = shared_data("crapsengine-vectors.json")
    assert len(recording["sessions"]) == 150
    for session in recording["sessions"]:
        replay = Replay(engine, bet_class, recording["custom_bets"], session["table"])
        for number, step in enumerate(session["steps"]):
            recorded = {key: value for key, value in step.items() if key not in INPUTS}
            assert replay.result(step) == recorded, (session["seed"], number, step)
        assert [row(wager) for wager in replay.game.player_bets] == session["left"]
