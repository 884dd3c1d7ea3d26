from dataclasses import replace

import pytest
from ipywidgets import HTML
from markupsafe import Markup

from craps_course.catalog import load_unit, unit_names
from craps_course.errors import CourseError
from craps_course.harness import LocalRunner, Request
from craps_course.play.blockers import run_blocker
from craps_course.ui.dashboard import panels
from craps_course.ui.dashboard.markup import Panel
from craps_course.ui.dashboard.page import VARIABLE
from craps_course.workbook import Document, resolve
from tests.ui.player import inside


def test_a_panel_shows_all_but_markup_as_text_that_can_be_sent():
    panel = Panel("<i>")
    assert panel.value == "&lt;i&gt;"
    panel.value = Markup("<b>{}</b>").format("\x1b[31m<u>\ud800")
    assert panel.value == "<b>&lt;u&gt;?</b>"


@pytest.mark.parametrize("name", unit_names())
def test_every_game_answers_its_tools_in_the_same_words(name):
    unit = load_unit(name)
    readings = [resolve([Document.of_source("")], unit.names)] * 2

    def load():
        if not readings:
            raise CourseError("The folder has gone.")
        return readings.pop()

    parts = list(inside(unit.view().dashboard(None, load)))

    def after(label):
        next(part for part in parts if getattr(part, "description", "") == label).click()
        return "".join(part.value for part in parts if isinstance(part, HTML))

    assert "<span>There is nothing to undo." in after("Undo")
    assert "<span>Reloaded." in after("Reload code")
    shown = after("Reload code")
    assert "<span>Your code could not be read. The folder has gone." in shown
    assert "<header>The game is waiting for" in shown


def test_a_crash_speaks_of_a_line_only_where_it_is_shown(monkeypatch):
    work = resolve([Document.of_source("def main():\n    return 'a' + 1\n")], ["main"])
    run = LocalRunner(work.program).run(Request("main"))

    def card(crashed):
        return panels.blocker(run_blocker(load_unit("craps"), work, crashed))

    assert "This line" in card(run) and "+ 1</code>" in card(run)
    assert " line" not in card(replace(run, place=None))
    monkeypatch.setenv(VARIABLE, '{"projector": true}')
    assert " line" not in card(run)
