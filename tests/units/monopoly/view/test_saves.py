import base64
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from craps_course.errors import CourseError
from craps_course.units.monopoly.play.position import Position
from craps_course.units.monopoly.play.record import Move, Record, Seat
from craps_course.units.monopoly.play.saving import read_game, write_game

NOWHERE = Position((), {})
RECORD = Record((Seat("Zoë"), Seat("Fox", True)), 7, (Move("roll"), Move("buy", "a:b")))
SAVED = write_game(RECORD, NOWHERE)
# Files that are already on students' disks must go on loading.
FORMAT_1 = b"""{"game": "Campus Monopoly", "format": 1,
"seats": [{"name": "Owl", "computer": false}, {"name": "Fox", "computer": true}],
"seed": "3", "position": "004fbef4b48dbdb0",
"moves": ["roll", "buy:y", "roll", "roll", "buy:y"],
"checksum": "e9add6888d8887da"}"""


def download(table):
    table.press("Save")
    return base64.b64decode(re.search(r'json;base64,([^"]+)', table.markup)[1])


def test_a_resumed_game_goes_on_exactly_as_the_saved_one(sit_down):
    first, second = sit_down(), sit_down(seed=99, start=False)
    first.play_until("Give it up")
    second.board.saves.resume(download(first), "game.json")
    assert second.scene == first.scene and "not the position" not in second.text
    for table in (first, second):
        table.play_until("New game")
    assert second.scene == first.scene


def test_a_file_of_format_1_resumes_to_its_position(sit_down):
    table = sit_down()
    assert table.board.sitting.resume(FORMAT_1, "old.json")
    assert table.scene.position.holdings(0)


def test_resuming_never_loses_the_game_on_the_table(sit_down):
    table = sit_down()
    saved = download(table)
    table.play_until("Give it up")
    before = table.scene
    table.board.saves.resume(b"<b>", "<i>.json")
    assert table.scene == before and "<i>.json is not a saved game" in table.text
    table.board.saves.resume(saved, "game.json")
    table.press("Undo")
    assert table.scene == before


def test_changed_code_is_told_that_the_position_differs(sit_down):
    first = sit_down()
    first.play_until("Give it up")
    second = sit_down("def home(state, player_id):\n    state.players[player_id].sanity += 151")
    second.board.saves.resume(download(first), "game.json")
    assert "This is not the position that was saved." in second.text


@pytest.mark.parametrize(
    "data",
    [
        SAVED.replace(b"\n", b"\r\n"),
        SAVED.decode().encode("utf-8-sig"),
        SAVED.decode().encode("utf-16"),
        json.dumps(json.loads(SAVED), sort_keys=True, ensure_ascii=False).encode(),
    ],
    ids=["crlf", "bom", "utf-16", "reformatted"],
)
def test_a_file_that_an_editor_saved_again_is_the_same_game(data):
    assert read_game(data, "game.json").record == RECORD


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "it is empty"),
        (SAVED[:-40], "part of it is missing"),
        (SAVED.replace(b'"7"', b'"8"'), "changed since it was saved"),
        (SAVED.replace(b'"format": 1', b'"format": 2'), "format 2.*Update"),
        (b'{"cells": [], "nbformat": 4}', "not a saved game"),
        (b"\x89PNG\r\n\x1a\n", "not a saved game"),
        (b"[" * 100_000, "not a saved game"),
        (b" " * 1_000_001, "too large"),
        (write_game(RECORD._replace(seats=RECORD.seats[:1]), NOWHERE), "2 to 5 players"),
        (write_game(RECORD.then("cheat"), NOWHERE), "make no sense"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_or_foreign_file_is_refused_with_the_cause(data, cause):
    with pytest.raises(CourseError, match=f"game.json .*{cause}"):
        read_game(data, "game.json")


@given(st.integers(0, len(SAVED) - 1), st.binary(max_size=2))
def test_no_slip_of_a_byte_gives_another_game(at, slip):
    try:
        saved = read_game(SAVED[:at] + slip + SAVED[at + 1 :], "game.json")
    except CourseError:
        return
    assert saved == read_game(SAVED, "game.json")
