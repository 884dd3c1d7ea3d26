import json
from dataclasses import fields
from fractions import Fraction
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from craps_course.harness import (
    Asked,
    Called,
    Crash,
    Drew,
    Event,
    Opaque,
    Piece,
    Place,
    Printed,
    Program,
    Reply,
    Request,
    Run,
    Stepped,
)
from craps_course.harness.confined import codec
from craps_course.harness.values import same, snapshot

HERE = Place("cell 1", 3)
REQUEST = Request(
    "main",
    (1, [2]),
    "def play(work): ...",
    ("20",),
    {"site": Reply("again", {"yes": "y"})},
    {"again": ("yes",)},
    (3, 0.5),
    0,
    ("roll_die",),
    True,
    2,
    ("say",),
)
RUN = Run(
    "crashed",
    {(1, 2): Fraction(1, 3)},
    (
        Printed("lone \ud800 half\n", HERE),
        Asked("Wager? ", "20", "site", ("main",), None),
        Drew("choice(...)", 6, ("A", 1), 4, HERE, "42+1"),
        Called("roll_die", ({1},), [4], HERE),
        Stepped("main", 1, {"point": "4"}, None, HERE),
    ),
    (1, [2, 3]),
    Crash("NameError", "no such name", "pont"),
    HERE,
    HERE,
    Asked("Again? ", None, "site", (), HERE),
    {"main.balance": 80},
)

keys = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text() | st.fractions(),
    lambda inner: st.tuples(inner, inner) | st.frozensets(inner, max_size=3),
    max_leaves=4,
)
values = st.recursive(
    keys | st.floats(allow_nan=False) | st.sets(keys, max_size=3),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.lists(inner, max_size=3).map(tuple)
        | st.dictionaries(keys, inner, max_size=3)
        | st.builds(Opaque, st.text(), st.text(), st.dictionaries(st.text(), inner, max_size=2))
    ),
    max_leaves=8,
)


def sent(run):
    return codec.read_run(codec.write_run(7, run), 7, REQUEST)


def with_value(text):
    return b'[7,"returned",%b,[],["t"],null,null,null,null,{}]\n' % text.encode()


@given(values)
def test_a_value_keeps_its_types(value):
    assert same(sent(Run("returned", value)).value, value)


def test_a_request_crosses_with_its_types():
    request_id, request, _ = codec.read_request(codec.write_request(7, REQUEST))
    assert (request_id, repr(request)) == (7, repr(REQUEST))


def test_every_field_and_kind_of_event_of_a_run_crosses():
    assert all(getattr(RUN, each.name) for each in fields(Run))
    assert set(map(type, RUN.events)) == set(get_args(Event))
    assert repr(sent(RUN)) == repr(RUN)


def test_a_program_crosses_with_its_stand_ins():
    helper = Program((Piece("def g(): ...", "ours", 4, ("g",), ("h",)),))
    program = Program((Piece("x = 'é'", "theirs"),), (("g", helper),))
    assert codec.read_program(codec.write_program(program))[0] == program


def test_the_deepest_snapshot_crosses():
    class Link:
        def __init__(self, rest):
            self.rest = rest

    chain = None
    for _ in range(50):
        chain = Link(chain)
    assert sent(Run("returned", snapshot(chain))).value == snapshot(chain)


def test_a_huge_fraction_is_described_and_not_sent():
    assert sent(Run("returned", Fraction(1, 7**9000))).value.kind == "Fraction"


def test_an_argument_that_is_not_plain_data_is_refused():
    with pytest.raises(TypeError, match="not plain data"):
        codec.write_request(1, Request("f", (object(),)))


def test_a_reply_to_another_request_is_refused():
    assert codec.read_run(with_value("1"), 7, REQUEST).value == 1
    assert codec.read_run(with_value("1"), 8, REQUEST) is None


@pytest.mark.parametrize(
    "text",
    [
        "{}",
        "[]",
        '["x"]',
        '["q",1,0]',
        '["q","1",2]',
        '["d",1]',
        '["s",["l"]]',
        '["o",1,2,3]',
        '["o","a","b",["d",1,2]]',
        '"é"',
        pytest.param("9" * 2000, id="long number"),
        pytest.param("9" * 5000, id="longer number"),
        pytest.param('["l",' * 100 + "1" + "]" * 100, id="deep"),
        pytest.param("[" * 100_000, id="deeper"),
        pytest.param(json.dumps(["s", *(n * (2**61 - 1) for n in range(999))]), id="one hash"),
    ],
)
def test_a_malformed_value_is_refused(text):
    assert codec.read_run(with_value(text), 7, REQUEST) is None


@pytest.mark.parametrize(
    "run",
    [
        Run("passed"),
        Run("crashed"),
        Run("wants_input"),
        Run("returned", crash=Crash("ValueError", "")),
        Run("returned", args=(1,)),
        Run("returned", events=(Drew("", 6, 1, 7, None),)),
        Run("returned", events=(Drew("", 0, 1, 1, None),)),
        Run("returned", events=(Asked("", None, "", (), None),)),
        Run("endless", numbers={"n": float("nan")}),
    ],
)
def test_a_run_that_the_harness_could_not_have_made_is_refused(run):
    assert sent(run) is None


def damaged(data):
    """The data with each one of its parts in turn made an object that belongs nowhere."""
    yield {"odd": []}
    if isinstance(data, list):
        for at, item in enumerate(data):
            yield from ([*data[:at], other, *data[at + 1 :]] for other in damaged(item))
    elif isinstance(data, dict):
        for key, item in data.items():
            yield from (data | {key: other} for other in damaged(item))


def test_no_part_of_a_reply_goes_unchecked():
    replies = [codec.line(each) for each in damaged(json.loads(codec.write_run(7, RUN)))]
    assert len(replies) > 80
    assert [reply for reply in replies if codec.read_run(reply, 7, REQUEST)] == []
