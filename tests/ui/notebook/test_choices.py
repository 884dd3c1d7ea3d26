import pytest

from craps_course.ui.notebook.choices import choices_in, right_choice

BOOKING = "Booked for 4 | Booked for 4, then an error | an error"


@pytest.mark.parametrize(
    ("line", "printed", "error", "right"),
    [
        (BOOKING, "Booked for 4\n", "ValueError", "Booked for 4, then an error"),
        (BOOKING, "", "NameError", "an error"),
        (BOOKING, "Booked for 5\n", "ValueError", "an error"),
        (BOOKING, "Booked for 4\n", "", "Booked for 4"),
        ("no error | an error", "", "TypeError", "an error"),
        ("no error | 5", "", "TypeError", None),
        ("a KeyError | a ValueError | an error", "", "KeyError", "a KeyError"),
        ("a KeyError | some other error", "", "TypeError", "some other error"),
        ("StopIteration | an error", "", "StopIteration", "StopIteration"),
        ("5 | It stops with an error", "", "TypeError", "It stops with an error"),
        ("5 | 5, then an error", "", "TypeError", None),
        ("an error | 5", "5\n", "", "5"),
        ("1 2 | 1, 2", "1, 2\n", "", "1, 2"),
        ("1, then 2 | 2, then 1", "1\n2\n", "", "1, then 2"),
        ("nothing | None", "", "", "nothing"),
        ("20 | <bound method ...>", "<bound method A.b of <A>>\n", "", "<bound method ...>"),
        ("20 | something odd", "<bound method A.b of <A>>\n", "", None),
        ("", "5\n", "", None),
    ],
)
def test_at_most_one_choice_is_right(line, printed, error, right):
    assert right_choice(choices_in(line), printed, error) == right
