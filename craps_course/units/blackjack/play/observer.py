"""Notes what a player would see during one run of the program."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from types import SimpleNamespace
from typing import Any

from craps_course.harness import Called, Opaque
from craps_course.harness.recorder import Recorder
from craps_course.harness.values import snapshot
from craps_course.units.blackjack.play.hooks import parameters_of, watch_calls
from craps_course.units.blackjack.play.scene import (
    CROUPIER,
    FACE_DOWN,
    Asking,
    Hand,
    Scene,
    Seat,
    cards_of,
    text_of,
    whole,
)

# Any other list or dictionary may hold the down card, so it is shown by its parameter's name.
_OPEN_ARGUMENTS = ("calc_score", "is_soft", "is_blackjack")


class Observer:
    """Collects a `Scene`. A small table's driver sets these attributes as it plays."""

    def __init__(self, work: SimpleNamespace, recorder: Recorder) -> None:
        self.work, self._recorder = work, recorder
        self.asking: Asking = ""
        self.croupier: dict[str, Any] = {}
        self.revealed = self.in_duel = False
        self.seats: list[Seat] = []
        self.plaques: dict[str, str] = {}
        self.spread: list[tuple[str, str]] = []
        self.tally: Counter[str] = Counter()
        self.dealt_at = 0
        """How many events had been recorded when these cards were dealt."""
        self._news: list[str] = []
        self._seen: set[tuple[int, int, str]] = set()
        self._dealt: list[tuple[int, int]] = []

    @property
    def live(self) -> bool:
        """False while earlier moves are being played again, when nobody needs the details."""
        return self._recorder.recording

    def ask(self, prompt: object = "", asking: Asking = "move") -> str:
        self.asking = asking
        answer = self._recorder.ask(prompt)
        self.asking = ""
        if self.live:
            self._news, self._dealt, self._seen = [], [], set(self._on_table())
        return answer

    def say(self, sentence: str) -> None:
        if self.live:
            self._news.append(sentence)
            self.notice_cards()

    def clear_table(self) -> None:
        self.croupier, self.revealed = {}, False
        self._seen, self._dealt = set(), []
        self.dealt_at = self._recorder.mark()

    def list_calls(self, *names: str) -> None:
        """Show these functions' calls beside the table."""
        for name in names:
            watch_calls(self.work, name, after=partial(self._called, name))

    def list_call(self, name: str) -> None:
        self._called(name, None)

    def _called(self, name: str, result: object, *args: object) -> None:
        if self.live:
            shown = (
                snapshot(value)
                if isinstance(value, int | str) or name in _OPEN_ARGUMENTS
                else Opaque("name", parameter)
                for parameter, value in zip(parameters_of(self.work, name), args, strict=False)
            )
            # Whatever it returns, the function that deals the down card must not show it.
            secret = name == "croupier_first_turn" and result is not None
            value = Opaque("name", "(hidden)") if secret else snapshot(result)
            self._recorder.record(Called(name, tuple(shown), value, None))

    @property
    def down_card(self) -> str | None:
        down = None if self.revealed else self.croupier.get("down")
        return None if down is None else text_of(down)

    def croupier_hand(self) -> Hand:
        up = cards_of(self.croupier.get("up"))
        if self.down_card is not None:
            # A wrong program's score may count the down card, so none is shown yet.
            return Hand((*up, FACE_DOWN))
        return Hand(up, whole(self.croupier.get("score")) if up else None)

    def seated(self) -> tuple[Seat, ...]:
        return tuple(self.seats)

    def _on_table(self) -> Iterator[tuple[int, int, str]]:
        hands = [*enumerate(seat.hand for seat in self.seated()), (CROUPIER, self.croupier_hand())]
        for place, hand in hands:
            yield from ((place, at, card) for at, card in enumerate(hand.cards))

    def notice_cards(self) -> None:
        for place, at, card in self._on_table():
            if (place, at, card) not in self._seen:
                self._seen.add((place, at, card))
                self._dealt.append((place, at))

    def scene(self) -> Scene:
        self.notice_cards()
        return Scene(
            self.asking,
            self.croupier_hand(),
            self.seated(),
            in_duel=self.in_duel,
            news=tuple(self._news),
            dealt=tuple(dict.fromkeys(self._dealt)),
            plaques=dict(self.plaques),
            spread=tuple(self.spread),
            tally=dict(self.tally),
        )
