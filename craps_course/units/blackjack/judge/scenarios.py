"""The scenarios that run beside a student's code. They travel as source, and only report."""

from typing import Any

RNG = "<rng>"
ASK = "<ask>"
"""In a case's arguments, these stand for a rigged `rng` and a scripted `ask`."""


def call_each(work: Any, name: str, scripts: list[tuple[Any, ...]], echo: bool) -> list[Any]:
    """A report for each `Case.script`. With `echo`, questions and answers are printed too.

    Of the arguments, it reports those that may have changed, by position.
    """
    import marshal
    import random

    class NoAnswer(BaseException):
        pass

    class Rng(random.Random):
        # randint, randrange and choice all come through here, so each of them is accepted.
        def _randbelow(self, count: int) -> int:
            return int(luck * count)

        def random(self) -> Any:
            return luck

        def seed(self, a: Any = None, version: int = 2) -> None:
            if a is not None:
                report["seeded"] = True

        def shuffle(self, cards: Any) -> None:
            if cards and all(map(is_words, cards)):
                return  # A list of cheers, say.
            report["shuffles"].append(len(cards))
            top = tops.pop(0) if tops else []
            bottom = top[::-1] if moves else []  # A duel may deal from either end.
            cards[:] = top + cards[::-1][len(top) + len(bottom) :] + bottom

    def is_words(item: Any) -> bool:
        return isinstance(item, str) and (len(item) > 3 or set(item).isdisjoint("♥♦♣♠"))

    def ask(prompt: object = "") -> Any:
        report["prompts"].append(str(prompt))
        if not typed:
            raise NoAnswer
        if echo:
            print(f"{prompt}«{typed[0]}»")
        return typed.pop(0)

    def shared(value: Any, met: set[int]) -> bool:
        if not isinstance(value, list | dict):
            return False
        if id(value) in met:
            return True
        met.add(id(value))
        inner = value.values() if isinstance(value, dict) else value
        return any(shared(item, met) for item in inner if not isinstance(item, str | int))

    def state(value: Any) -> object:
        try:
            return marshal.dumps(value)
        except ValueError:
            return object()

    reports, rng, function = [], Rng(), getattr(work, name)
    states = [list(map(state, script[0])) for script in scripts]
    for script in scripts:
        given, typed, luck, tops, moves, refused, fresh = script
        report: dict[str, Any] = {"shuffles": [], "prompts": [], "ending": "returned"}
        # A duel may have shuffled before its first game, to no effect.
        waiting, tops = tops, [] if moves else tops
        args = [rng if arg == "<rng>" else ask if arg == "<ask>" else arg for arg in given]
        try:
            value = function(*args)
            if moves is not None:
                tops, report["shuffles"] = waiting, []
                for move in moves:
                    getattr(value, move)()
                attributes = ("player_hand", "dealer_hand", "phase", "result")
                value = {key: getattr(value, key) for key in attributes}
            report["value"] = value
            if fresh:
                report["shared"] = shared([value, None if moves else given], set())
                report["kept"] = not given and shared([value, function()], set())
        except NoAnswer:
            report["ending"] = "asked"
        except ValueError:
            if not refused:
                raise
            report["ending"] = "refused"
        reports.append(dict(report))
    for report, (given, *_), before in zip(reports, scripts, states, strict=True):
        report["args"] = {at: arg for at, arg in enumerate(given) if state(arg) != before[at]}
    return reports


def call_on_hands(work: Any, name: str, hands: bytes, remember_cards: bool) -> list[Any]:
    import marshal
    from functools import cache

    function = getattr(work, name)
    if remember_cards and type(work.value_card("♠A")) is int:
        function.__globals__["value_card"] = cache(work.value_card)
    return [function(hand) for hand in marshal.loads(hands)]
