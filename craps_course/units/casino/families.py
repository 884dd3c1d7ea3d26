"""The names of the bets' classes, by family."""

FIELDS = ("FieldBet", "StingyFieldBet")
STRAIGHTS = (
    "AcesStraightBet",
    "AceDeuceStraightBet",
    "YoStraightBet",
    "TwelveStraightBet",
    "AnyCrapsBet",
    "AnySevenBet",
)
SPLITS = (
    "HiLoBet",
    "HiLoYoBet",
    "CAndEBet",
    "HornBet",
    "HornHighAcesBet",
    "HornHighAceDeuceBet",
    "HornHighYoBet",
    "HornHighTwelveBet",
    "WorldBet",
)
ONE_ROLL = (*FIELDS, *STRAIGHTS, *SPLITS)
NUMBERS = ("BigBet", "PlaceBet", "BuyBet", "LayBet", "HardwayBet")
CONTRACTS = ("PassLineBet", "DontPassLineBet", "ComeBet", "DontComeBet")
