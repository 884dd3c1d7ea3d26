"""Lesson 10: where everything goes on a tile."""

from craps_course.checking import Exercise, Part, Subject
from craps_course.units.monopoly.judge.function_checks import REFUSED, expect_calls, result_of

exercise = Exercise(
    "get_properties",
    lesson=10,
    summary="Works out where everything goes on a tile",
    parameters=("coord", "ori", "this_id"),
    parts={
        "sides": Part(3, "Tiles on the four sides"),
        "corner": Part(1, "Corners, and a ValueError for any other ori"),
    },
    hints=(
        "Which of the seven results are worked out in the same way for every ori?",
        "Unpack coord, and find cx and cy with avg. Then write a branch for each ori.",
        "After the branches, name_pos is the middle of small_box, and owner_pos is a new list "
        "made from name_pos.",
    ),
)
FIELDS = ("this_id", "small_box", "centre", "bottom", "name_pos", "owner_pos", "text_rot")
FIRST = ([130, 630, 230, 760], 0, "tile-1")
BOTTOM = FIRST, ("tile-1", [130, 630, 230, 670], [180, 695], [180, 750], [180, 650], [180, 680], 0)


def lays_out_the_bottom(get_properties: Subject) -> None:
    """Along the bottom, the band is at the top of the tile, and the rest follows the row for 0."""
    expect_calls(get_properties, BOTTOM, fields=FIELDS)


@exercise.check(part="sides")
def lays_out_each_side(get_properties: Subject) -> None:
    """The band faces the middle of the board, and the rest follows the table for that ori."""
    expect_calls(
        get_properties,
        BOTTOM,
        (
            ([630, 530, 760, 630], 1, "tile-7"),
            ("tile-7", [630, 530, 670, 630], [695, 580], [750, 580], [650, 580], [680, 580], 270),
        ),
        (
            ([530, 0, 630, 130], 2, "tile-13"),
            ("tile-13", [530, 90, 630, 130], [580, 65], [580, 10], [580, 110], [580, 80], 180),
        ),
        (
            ([0, 130, 130, 230], 3, "tile-19"),
            ("tile-19", [90, 130, 130, 230], [65, 180], [10, 180], [110, 180], [80, 180], 90),
        ),
        fields=FIELDS,
    )


@exercise.check(part="corner")
def lays_out_a_corner(get_properties: Subject) -> None:
    """A corner has a square small_box and no rent, owner or turn. Another ori is a ValueError."""
    jail = ("tile-6", [670, 630, 760, 720], [695, 695], None, [715, 675], None, None)
    expect_calls(
        get_properties,
        (([630, 630, 760, 760], "corner", "tile-6"), jail),
        (([130, 630, 230, 760], 4, "tile-1"), REFUSED),
        fields=FIELDS,
    )


@exercise.mistake
def one_list_for_two_points(get_properties: Subject) -> bool:
    """name_pos moved along with owner_pos. After owner_pos = name_pos there is still only one
    list, with two names. Build a new one."""
    name_pos, owner_pos = result_of(get_properties, *FIRST)[0][4:6]
    return bool(name_pos == owner_pos == [180, 680])


@exercise.mistake
def points_are_tuples(get_properties: Subject) -> bool:
    """The result is a tuple, but each point and box in it is a list, in square brackets."""
    return any(isinstance(item, tuple) for item in result_of(get_properties, *FIRST)[0])


exercise.stage("the bottom side", lays_out_the_bottom)
exercise.stage("the other sides", "sides")
exercise.stage("corners")
