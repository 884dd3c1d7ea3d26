"""The scenarios that run beside a student's code. They travel as source, and only report."""

from typing import Any

RNG = "<rng>"
ASK = "<ask>"
"""In a case's arguments, these stand for a rigged `rng` and a scripted `ask`."""


def call_each(work: Any, name: str, scripts: list[dict[str, Any]], echo: bool) -> list[Any]:
    import random

    class NoAnswer(BaseException):
        pass

    class Rigged(random.Random):
        # randint, randrange and choice all come through here, so each of them is accepted.
        def _randbelow(self, count: int) -> int:
            return int(script["luck"] * count)

        def random(self) -> Any:
            return script["luck"]

        def shuffle(self, cards: Any) -> None:
            report["shuffles"].append(len(cards))
            top = script["tops"].pop(0) if script["tops"] else []
            bottom = top[::-1] if script["moves"] else []  # A duel may deal from either end.
            cards[:] = top + cards[::-1][len(top) + len(bottom) :] + bottom

    def ask(prompt: object = "") -> Any:
        report["prompts"].append(str(prompt))
        if not script["typed"]:
            raise NoAnswer
        if echo:
            print(f"{prompt}«{script['typed'][0]}»")
        return script["typed"].pop(0)

    def shared(value: Any, met: set[int]) -> bool:
        if not isinstance(value, list | dict):
            return False
        if id(value) in met:
            return True
        met.add(id(value))
        inner = value.values() if isinstance(value, dict) else value
        return any(shared(each, met) for each in inner if not isinstance(each, str | int))

    reports, rng, function = [], Rigged(0), getattr(work, name)
    for script in scripts:
        report: dict[str, Any] = {"shuffles": [], "prompts": [], "ending": "returned"}
        given = script.pop("args")
        args = [rng if each == "<rng>" else ask if each == "<ask>" else each for each in given]
        try:
            value = function(*args)
            if script["moves"] is not None:
                for move in script["moves"]:
                    getattr(value, move)()
                attributes = ("player_hand", "dealer_hand", "phase", "result")
                value = {each: getattr(value, each) for each in attributes}
            report["value"] = value
            if script["fresh"]:
                report["shared"] = shared([value, None if script["moves"] else given], set())
                report["kept"] = not given and shared([value, function()], set())
        except NoAnswer:
            report["ending"] = "asked"
        except ValueError:
            if not script["catch"]:
                raise
            report["ending"] = "refused"
        reports.append({**report, "args": given})
    return reports


def call_on_hands(work: Any, name: str, lines: list[str]) -> list[Any]:
    function = getattr(work, name)
    return [function(line.split()) for line in lines]
