"""What a program must be seen to do before a rule earns its marks."""

from craps_course.checking import Problem, Rank
from craps_course.units.craps.judge.faults import Rule

_EVIDENCE_NEEDED: dict[Rule, str] = {
    "first_roll": "a first roll that decides a game",
    "point": "a point being made and a point being lost",
    "money": "a win and a loss being paid",
    "wager": "one wager being refused and another taken",
    "replay": "a second game, and a stop",
    "top_up": "money being added",
    "broke": "a player going broke",
}


def has_evidence(rule: Rule, evidence: frozenset[str]) -> bool:
    """Whether the program was seen to keep this rule, and did not merely never break it."""

    def ends(*endings: str) -> bool:
        return all({ending, f"{ending} before a crash"} & evidence for ending in endings)

    pays_a_win = {"pays natural", "pays point_made"} & evidence
    takes_a_loss = {"pays craps", "pays seven_out"} & evidence
    tells_apart = "rolls_on" in evidence or {"pays natural", "pays craps"} <= evidence
    return {
        "first_roll": ends("natural", "craps") and tells_apart,
        "point": ends("point_made", "seven_out"),
        "money": bool(pays_a_win and takes_a_loss),
        "wager": {"accepts", "refuses"} <= evidence,
        "replay": {"plays_again", "stops"} <= evidence or {"plays_again", "goes_broke"} <= evidence,
        "top_up": "adds" in evidence,
        "broke": "goes_broke" in evidence or {"ends_with_nothing", "plays_again"} <= evidence,
    }[rule]


def untried(rule: Rule) -> Problem:
    return Problem(
        f"We never got as far as {_EVIDENCE_NEEDED[rule]}.",
        advice="Something earlier in the sitting is in the way. Mend that, and this may follow.",
        rank=Rank.KNOCK_ON,
        part=rule,
    )
