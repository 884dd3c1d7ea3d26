"""The function that students test in the craps unit, and faulty copies of it to catch."""

from craps_course.errors import CourseError
from craps_course.ui.charts import line_chart
from craps_course.ui.lab.bug_hunt import Bug
from craps_course.ui.messages import Message


def dealer_tip(winnings: int) -> int:
    """A dollar for each full $10 won, but nothing on less than $30, and at most $25."""
    __tracebackhide__ = True  # pytest would show the student this function's code.
    if not isinstance(winnings, int | float):
        raise CourseError(f"dealer_tip takes a number of dollars, such as 50, not {winnings!r}.")
    return 0 if winnings < 30 else min(winnings // 10, 25)


def tip_chart() -> None:
    """Chart the right tip for each amount, so that the boundaries show."""
    corners = [won for ten in range(-50, 340, 10) for won in (ten, ten + 9)]
    chart = line_chart(
        {"Tip": [(won, dealer_tip(won)) for won in corners]},
        "The tip is 0 up to $29. It jumps to $3 at $30, climbs a dollar at every $10, "
        "and is level at $25 from $250 on.",
        x_title="Winnings",
        y_title="Tip",
        y_range=(0, 30),
        x_ticks={won: str(won) for won in (-50, 0, 30, 100, 200, 250, 300)},
        legend=False,
        size=(680, 260),
    )
    Message("The right tip for each amount won").chart(chart).show()


BUGS = (
    Bug(
        "Tips a dollar too much",
        "Try an ordinary win.",
        lambda won: dealer_tip(won) + (30 < won < 250),
    ),
    Bug(
        "Tips on small wins",
        "Would a player who won only a couple of $10 chips leave a tip?",
        lambda won: won // 10 if 0 < won < 30 else dealer_tip(won),
    ),
    Bug(
        "Has no top limit",
        "What happens on a very lucky night?",
        lambda won: won // 10 if won >= 30 else 0,
    ),
    Bug(
        "Rounds to the nearest $10",
        "Try a win that falls just short of the next $10.",
        lambda won: min((won + 5) // 10, 25) if won >= 30 else 0,
    ),
    Bug(
        "Has <= where < belongs",
        "One number alone shows this bug. Where does a rule start to apply?",
        lambda won: 0 if won <= 30 else dealer_tip(won),
    ),
    Bug(
        "Takes money from the dealer",
        "Not every night ends with the player ahead.",
        lambda won: won // 10 if won < 0 else dealer_tip(won),
    ),
)
