"""An instructor's unit, at its drawn table."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import served

pytestmark = pytest.mark.slow
PIG = Path(__file__).parents[2] / "examples/pig"


def test_pig_is_played_and_a_roll_undone(page, barriers, tmp_path):
    with served(shutil.copytree(PIG, tmp_path / "pig"), "demo", "pig", "--seed", "5") as address:
        page.goto(address)
        table = page.get_by_role("img", name="Turn total")
        expect(table).to_have_accessible_name(re.compile("Turn total: 0$"))
        for total in (4, 9):
            page.get_by_role("button", name="Send").click()
            expect(table).to_have_accessible_name(re.compile(f"Turn total: {total}$"))
        page.get_by_role("button", name="Undo").click()
        expect(table).to_have_accessible_name(re.compile("Turn total: 4$"))
        assert barriers() == []
