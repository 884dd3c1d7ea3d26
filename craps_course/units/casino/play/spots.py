"""The places on the felt where chips can go."""

from dataclasses import dataclass, replace

POINTS = (4, 5, 6, 8, 9, 10)
LINES = ("pass_line", "dont_pass_line")
COMES = ("come", "dont_come")
ONE_ROLL = (
    "aces_straight",
    "ace_deuce_straight",
    "yo_straight",
    "twelve_straight",
    "horn_high_aces",
    "horn_high_ace_deuce",
    "horn_high_yo",
    "horn_high_twelve",
    "horn",
    "world",
    "hi_lo",
    "hi_lo_yo",
    "c_and_e",
    "any_craps",
    "any_seven",
)
_TITLES = {
    "dont_pass_line": "Don't pass",
    "dont_come": "Don't come",
    "hardway": "Hard",
    "c_and_e": "C and E",
    "hi_lo": "Hi-lo",
    "hi_lo_yo": "Hi-lo-yo",
}


@dataclass(frozen=True)
class Spot:
    key: str
    number: int = 0
    odds: bool = False
    """Whether chips put here are odds, behind a bet that is already up."""
    custom: str = ""
    """A custom bet's own name."""
    made_by: str = ""
    """The class or function that makes a custom bet."""
    faces: tuple[int, ...] = ()

    @property
    def id(self) -> str:
        parts = self.key, self.number, *self.faces, self.odds and "odds"
        return "-".join(map(str, filter(None, parts)))

    @property
    def maker(self) -> str:
        """The name that the student's code gives to this bet's class."""
        return self.made_by or self.key.title().replace("_", "") + "Bet"

    @property
    def title(self) -> str:
        plain = self.key.removesuffix("_straight").replace("_", " ").capitalize()
        name = self.custom or _TITLES.get(self.key, plain)
        return " ".join(map(str, filter(None, (name, self.number, self.odds and "odds"))))

    @property
    def flat(self) -> "Spot":
        return replace(self, odds=False)

    @property
    def behind(self) -> "Spot":
        return replace(self, odds=True)


SPOTS = (
    *(Spot(key, odds=odds) for key in LINES for odds in (False, True)),
    *(Spot(key) for key in (*COMES, "field", "stingy_field")),
    *(Spot("big", number) for number in (6, 8)),
    *(Spot("lay", number) for number in POINTS),
    *(Spot("dont_come", number, odds=True) for number in POINTS),
    *(Spot("come", number, odds) for odds in (False, True) for number in POINTS),
    *(Spot(key, number) for key in ("place", "buy") for number in POINTS),
    *(Spot("hardway", number) for number in (4, 6, 8, 10)),
    *(Spot(key) for key in ONE_ROLL),
)
HOPS = tuple(
    Spot("hop", custom=f"Hop {high}-{low}", made_by="HopBet", faces=(high, low))
    for high in range(1, 7)
    for low in range(1, high + 1)
)
