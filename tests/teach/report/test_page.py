import re
from dataclasses import replace
from html.parser import HTMLParser

import pytest

from craps_course.catalog import load_unit, unit_names
from craps_course.checking import Problem, Result
from craps_course.checking.problem import Fact
from craps_course.teach.grade.record import Excerpt, Mark, Record
from craps_course.teach.grade.summary import Summary
from craps_course.teach.grade.task import Task
from craps_course.teach.report.lesson_steps import OPENING, Steps
from craps_course.teach.report.page import ClassReport
from craps_course.units.craps.reteach import STEPS

FAILED = Mark("roll_die", "Roll a die", 2, "failed", 0, 7, "", rule="A die shows 1 to 6.")


@pytest.fixture
def page(craps, solutions):
    def render(*records):
        report = ClassReport(Task("craps", solutions), craps, [craps.exercise("roll_die")])
        run = Summary("Craps", absent=["Absentee"], unassigned=["stray.py"])
        for record in records:
            report.add(record)
            run.add(record, None)
        return report.page(run)

    return render


def answer(source, **fields):
    return (replace(FAILED, code=(Excerpt("madeup.py", 1, source),), **fields),)


class InClass(HTMLParser):
    """The text and attributes that are outside everything which the switch hides."""

    def __init__(self, page):
        super().__init__()
        self.open, self.shown = [], ""
        self.feed(page.partition("<body>")[2])

    def handle_starttag(self, tag, attrs):
        if tag not in ("br", "input"):
            self.open.append("who" in dict(attrs).get("class", "").split())
        self.handle_data(str(attrs))

    def handle_endtag(self, tag):
        del self.open[-1:]

    def handle_data(self, data):
        self.shown += "" if any(self.open) else data


def test_hiding_names_hides_ids_links_signatures_and_file_names(page):
    source = (
        'def roll_die():\n    """By\n    Nickname."""\n    madeup_die = 0  # Alias\n'
        '    print("# Élève rolls")\n    return madeup_die'
    )
    facts = (("It printed", "# ÉLÈVE rolls, id 40771"),)
    marks = answer(
        source, facts=facts, line=(("Your line", "(line 4 of madeup.py)"),), place=("madeup.py", 4)
    )
    record = Record(
        "zq123", marks, unreadable=("zq.ipynb",), name="Élève Madeup", roster_id="40771"
    )
    whole = page(record)
    shown = InClass(whole).shown
    assert "_die = 0" in shown and " rolls" in shown
    for private in [
        "élève",
        "madeup",
        "zq",
        "40771",
        "nickname",
        "alias",
        "feedback/",
        "absentee",
        "stray",
    ]:
        assert private in whole.lower() and private not in shown.lower()


def test_names_and_code_stay_text(page):
    odd = '<img src="x">{{ 7 * 191 }}\ud800'
    marks = answer(f"def roll_die():\n    {odd} # {odd}", facts=((odd, odd),), advice=odd)
    whole = page(Record('a"#b?', marks, unreadable=(odd,), name=odd))
    assert "<img" not in whole and "1337" not in whole and "&lt;img" in whole
    assert 'href="feedback/a%22%23b%3F.html' in whole


def test_answers_are_grouped_by_what_they_do_and_the_shortest_is_shown(page):
    returns = {"longer_zero": "0", "zero": "0", "seven": "7"}
    whole = page(
        *(
            Record(f"s{number}", answer(f"roll_die = {word}", behaviour=(value,)))
            for number, (word, value) in enumerate(returns.items())
        )
    )
    assert re.findall('class="tally">(.*?)<', whole) == ["2 students", "1 student"]
    assert re.findall(r"roll_die = (\w+)", whole) == ["zero", "seven"]


def test_a_behaviour_is_the_call_and_its_result_whatever_was_printed(craps):
    facts = Fact("Tried", "roll_die()"), Fact("Said", "Hi!", quoted=True), Fact.returned("0")
    result = Result("roll_die", "failed", (), Problem("A die shows 1 to 6.", facts))
    assert Mark.of(craps.exercise("roll_die"), result, ()).behaviour == ("roll_die()", "0")


def test_a_score_that_a_person_lowered_is_no_mistake(page):
    mark = replace(FAILED, status="passed", rule="", auto_score=7).overruled(3)
    assert "No answer that was attempted failed" in page(Record("s1", (mark,)))


def test_a_class_of_2000_makes_a_small_page(page):
    marks = (answer("roll_die = 1", behaviour=(str(n),)) for n in range(2000))
    whole = page(*(Record(f"s{number}", each) for number, each in enumerate(marks)))
    assert "Not shown: 1,994 students" in whole and len(whole) < 60_000


def test_a_mistake_leads_to_its_own_step_or_to_those_before_its_exercise(craps, solutions):
    steps = Steps(craps, solutions)
    for mistake, (number, heading) in STEPS.items():
        assert steps.for_mistake("main", mistake) == (craps.lesson(number), (heading,))
    assert steps.for_mistake("calculate_sum_dice", None).headings == ("Handing values in",)
    assert "Digits are not numbers" in steps.for_mistake("get_wager_amount", None).headings
    assert steps.for_mistake("roll_die", "text_for_number").lesson.number == 2


@pytest.mark.parametrize("name", unit_names())
def test_every_units_lessons_are_laid_out_so_that_steps_can_be_found(name, solutions):
    unit = load_unit(name)
    steps = Steps(unit, solutions)
    found = {steps.for_mistake(each.id, None) for each in unit.graded}
    taught = [each for each in found if each.headings != (OPENING,)]
    assert len(taught) > len(found) / 2
