from xml.etree import ElementTree

import pytest

from craps_course.ui.drawing import box, code, label, node, on_felt

HOSTILE = "\"'><script>alert(1)</script> &amp; {0} %s"


@pytest.mark.parametrize(
    "shape", [label((0, 0), HOSTILE), code((0, 0), HOSTILE), node((0, 0), 9, HOSTILE), HOSTILE]
)
def test_text_in_a_picture_is_escaped_once(shape):
    root = ElementTree.fromstring(on_felt(9, 9, HOSTILE, shape))
    assert root.get("aria-label") == HOSTILE
    assert list(root.itertext()) == [HOSTILE, HOSTILE]


def test_a_colour_cannot_leave_its_attribute():
    assert ElementTree.fromstring(box((0, 0), 9, 9, HOSTILE)).get("fill") == HOSTILE
