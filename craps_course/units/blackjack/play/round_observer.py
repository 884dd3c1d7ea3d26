"""Follows a casino game through the student's own dictionaries, whatever the prompts' wording."""

from dataclasses import replace
from types import SimpleNamespace
from typing import Any, Literal

from craps_course.harness.recorder import Recorder
from craps_course.harness.values import snapshot
from craps_course.units.blackjack.play.hooks import watch_calls
from craps_course.units.blackjack.play.observer import Observer
from craps_course.units.blackjack.play.scene import (
    FACE_DOWN,
    LEAST_BET,
    Asking,
    Hand,
    Scene,
    Seat,
    cards_of,
    seat_of,
    text_of,
    whole,
)

Phase = Literal["seats", "bet", "action", "again"]

# Scoring and drawing are left out, since their arguments and results name the down card.
LISTED = (
    *("bot_bet", "first_turn", "croupier_first_turn", "bot_action", "player_action"),
    *("game_over", "croupier_play", "winner", "complete_game"),
)
OUTCOMES = {
    "blackjack": "has a blackjack and wins",
    "win": "wins",
    "push": "pushes",
    "lose": "loses",
}


class RoundObserver(Observer):
    def __init__(self, work: SimpleNamespace, recorder: Recorder) -> None:
        super().__init__(work, recorder)
        self.phase: Phase = "seats"
        self.players: dict[Any, dict[str, Any]] = {}
        self.statistics: object = None
        self._stack: list[str] | None = None
        self._balances: list[tuple[int, ...]] = []
        self._outcomes: dict[Any, Any] = {}
        self._to_bet: list[int] = []
        self._plays_rounds = False
        self._staked: list[int] = []
        self._acting: object = None
        self._before = (0, 0)
        self._can_double: bool | None = None
        self.list_calls(*LISTED)
        watch_calls(work, "init_players", after=self._sit_down)
        watch_calls(work, "complete_game", self._open_round, self._close_round)
        watch_calls(work, "first_turn", self._deal, self._dealt_round)
        watch_calls(work, "init_croupier", after=self._meet_croupier)
        watch_calls(work, "croupier_first_turn", self._meet_croupier, self._croupier_dealt)
        watch_calls(work, "player_turn", self._start_turn, self._end_turn)
        watch_calls(work, "player_action", self._offer)
        watch_calls(work, "croupier_play", self._turn_over, self._croupier_played)

    def ask(self, prompt: object = "", asking: Asking = "") -> str:
        answer = super().ask(prompt, asking or self.phase)
        if self.phase == "bet" and self._to_bet and self._is_bet(answer):
            self._to_bet.pop(0)
        return answer

    def _is_bet(self, answer: str) -> bool:
        record = list(self.players.values())[self._to_bet[0]]
        try:
            return LEAST_BET <= int(answer) <= (whole(record.get("balance")) or 0)
        except ValueError:
            return False

    def _sit_down(self, players: object = None, *_: object) -> None:
        if isinstance(players, dict) and all(isinstance(seat, dict) for seat in players.values()):
            self.players = players
            self._balances = self._balances or [self._chips()]

    def _chips(self) -> tuple[int, ...]:
        return tuple(whole(record.get("balance")) or 0 for record in self.players.values())

    def _open_round(self, players: object = None, stack: object = None, *_: object) -> None:
        self._sit_down(players)
        self.clear_table()
        self.phase, self._outcomes, self._plays_rounds = "bet", {}, True
        self._stack = stack if isinstance(stack, list) else None
        seats = enumerate(zip(self.players.values(), self._chips(), strict=True))
        self._to_bet = [
            at for at, (record, chips) in seats if chips >= LEAST_BET and not record.get("is_bot")
        ]

    def _deal(self, players: object = None, stack: object = None, *_: object) -> None:
        self._sit_down(players)
        self.phase = "action"
        self._stack = stack if isinstance(stack, list) else None

    def _dealt_round(self, blackjack: object, *_: object) -> None:
        self._note_stakes()
        self.say("Blackjack! That ends the round for everyone." if blackjack else "")

    def _meet_croupier(self, croupier: object = None, *_: object) -> None:
        if isinstance(croupier, dict):
            self.croupier = croupier

    def _croupier_dealt(self, *_: object) -> None:
        self.say(f"The croupier shows {' '.join(cards_of(self.croupier.get('up')))}.")

    def _start_turn(self, player: object = None, *_: object) -> None:
        self.phase, self._acting, self._can_double = "action", player, None
        if isinstance(player, dict):
            self._before = len(cards_of(player.get("hand"))), whole(player.get("bet")) or 0

    def _offer(self, player: object = None, can_double: object = False, *_: object) -> None:
        self.phase, self._acting, self._can_double = "action", player, bool(can_double)

    def _end_turn(self, *_: object) -> None:
        if self.live and (place := self._place_of(self._acting)) is not None:
            self.say(_turn_in_words(self.seated()[place], *self._before))
        self._acting = None

    def _turn_over(self, croupier: object = None, *_: object) -> None:
        self._meet_croupier(croupier)
        self.revealed = True

    def _note_stakes(self) -> None:
        """A program may clear the bets as it settles them, and the result should show them."""
        self._staked = [whole(record.get("bet")) or 0 for record in self.players.values()]

    def _croupier_played(self, *_: object) -> None:
        self._note_stakes()
        score = whole(self.croupier.get("score")) or 0
        self.say(f"The croupier {'busts with' if score > 21 else 'stops on'} {score}.")

    def _close_round(self, outcomes: object, *_: object) -> None:
        self.phase, self.revealed = "again", True
        self._outcomes = outcomes if isinstance(outcomes, dict) else {}
        self._balances.append(self._chips())
        for seat in self.seated() if self.live else ():
            if seat.outcome:
                change = f" {abs(seat.change)}" if seat.change else ""
                self.say(f"{seat.name} {OUTCOMES.get(seat.outcome, seat.outcome)}{change}.")

    def _place_of(self, record: object) -> int | None:
        return next((at for at, seat in enumerate(self.players.values()) if seat is record), None)

    def seated(self) -> tuple[Seat, ...]:
        return tuple(self._seat(at, *player) for at, player in enumerate(self.players.items()))

    def _seat(self, place: int, name: object, record: dict[str, Any]) -> Seat:
        seat = seat_of(name, record)
        if self.phase == "bet":
            # A program may clear each seat only as it comes to it.
            has_bet = not seat.broke and (not self._to_bet or place < self._to_bet[0])
            return replace(seat, hand=Hand(), bet=seat.bet if has_bet else 0)
        if name not in self._outcomes:
            return seat
        before, after = self._balances[-2:]
        change = after[place] - before[place] if len(before) == len(after) else None
        bet = self._staked[place] if place < len(self._staked) else seat.bet
        return replace(seat, bet=bet, outcome=text_of(self._outcomes[name]), change=change)

    def _current(self) -> int | None:
        if self.asking == "bet":
            return self._to_bet[0] if self._to_bet else None
        if self.asking != "action":
            return None
        playing = (
            r for r in self.players.values() if r.get("still_playing") and not r.get("is_bot")
        )
        return self._place_of(self._acting or next(playing, None))

    def scene(self) -> Scene:
        scene = replace(super().scene(), current=self._current())
        rows = snapshot(self.statistics) if isinstance(self.statistics, list) else []
        return replace(
            scene,
            can_double=scene.asking == "action" and self._may_double(scene.player),
            plaques=self._plaques(),
            balances=tuple(self._balances),
            statistics=tuple(row for row in rows if isinstance(row, dict)),
            picture=self._picture(scene),
        )

    def _plaques(self) -> dict[str, str]:
        if self._stack is None:
            return {}
        number = len(self._balances) - (self.phase == "again")
        rounds = {"Round": str(number)} if self._plays_rounds else {}
        return {**rounds, "Cards in the stack": str(len(self._stack))}

    def _may_double(self, seat: Seat | None) -> bool:
        """What the student's player_turn decided or, if it told nobody, the rule."""
        if self._can_double is not None or seat is None:
            return bool(self._can_double)
        return len(seat.hand.cards) == 2 and 2 * seat.bet <= (seat.balance or 0)

    def _picture(self, scene: Scene) -> tuple[Any, ...]:
        up = [card for card in scene.croupier.cards if card != FACE_DOWN]
        down = FACE_DOWN if self.down_card else None
        croupier = {"up": up, "down": down, "score": whole(self.croupier.get("score")) or 0}
        current = None if scene.current is None else list(self.players)[scene.current]
        return (snapshot(self.players), croupier, current) if self.players else ()


def _turn_in_words(seat: Seat, cards_before: int, bet_before: int) -> str:
    new, score = seat.hand.cards[cards_before:], seat.hand.score or 0
    if not new:
        return f"{seat.name} stands on {score}."
    action = "doubles" if seat.bet > bet_before else "hits"
    return f"{seat.name} {action}: {' '.join(new)} makes {score}{', bust' if score > 21 else ''}."
