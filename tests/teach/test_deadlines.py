from datetime import UTC, datetime, timedelta

import pytest

from craps_course.errors import CourseError
from craps_course.settings import load_settings
from craps_course.teach.deadlines import load_deadline

DUE = datetime(2026, 10, 2, 3, 59, tzinfo=UTC)
NEW_YORK = 'time_zone = "America/New_York"\n'


@pytest.fixture
def deadline(tmp_path):
    def load(text, lessons=(), encoding="utf-8"):
        (tmp_path / "course.toml").write_text(f"[units.craps]\n{text}", encoding=encoding)
        return load_deadline(load_settings(tmp_path / "course.toml"), "craps", lessons)

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        NEW_YORK + "due = 2026-10-01T23:59:00",
        NEW_YORK + 'due = "2026-10-01 23:59"',
        NEW_YORK + "due = 2026-10-02T03:59:00Z",
        "due = 2026-10-02T05:59:00+02:00",
        "\rdue =\N{NO-BREAK SPACE}2026-10-02T03:59:00Z\r",
    ],
)
def test_one_moment_is_the_same_however_it_is_written(deadline, text, encoding):
    assert deadline(text, encoding=encoding).due == DUE


def test_a_bare_date_lasts_to_the_end_of_its_day(deadline):
    terms = deadline(NEW_YORK + "due = 2026-10-01")
    assert terms.days_late(DUE + timedelta(seconds=59)) == 0
    assert terms.days_late(DUE + timedelta(seconds=60)) == 1


@pytest.mark.parametrize(
    ("minutes", "percent"), [(-5, 0), (10, 0), (11, 20), (1450, 20), (1451, 40), (99_999, 50)]
)
def test_each_day_begun_after_the_grace_costs_up_to_the_cap(deadline, minutes, percent):
    terms = deadline(
        "due = 2026-10-02T03:59:00Z\ngrace_minutes = 10\n"
        "late_percent_per_day = 20\nlate_percent_max = 50"
    )
    assert terms.percent_off(DUE + timedelta(minutes=minutes)) == percent


def test_a_time_without_a_zone_is_read_in_the_courses_or_refused(deadline):
    local = datetime(2026, 10, 1, 23, 59)
    assert deadline(NEW_YORK).placed(local) == DUE
    with pytest.raises(CourseError, match="name no time zone"):
        deadline("due = 2026-10-02T03:59:00Z").placed(local)


def test_a_week_has_its_own_date_and_extensions_under_the_units_rules(deadline):
    text = f"""{NEW_YORK}late_percent_per_day = 10
        due = 2026-12-01
        extensions.s001 = 2026-12-05
        [units.craps.lessons."1-3"]
        due = 2026-10-01T23:59:00
        extensions.r002 = 2026-10-09
        """
    week, late = deadline(text, (1, 2, 3)), DUE + timedelta(hours=1)
    assert week.for_student(["s001"]).percent_off(late) == 10
    assert week.for_student(["s002", "r002"]).percent_off(late) == 0
    assert deadline(text).percent_off(late) == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("due = 2026-10-01T23:59:00", "no time zone"),
        ('time_zone = "Eastern"', "such as"),
        (NEW_YORK + 'due = "01/02/2026"', "not as 01/02/2026"),
        (NEW_YORK + "due = 2026-11-01T01:30:00", "clocks change"),
        (NEW_YORK + "due = 2026-10-01\nextensions.a.b = 2026-10-02", "needs quotes"),
        (NEW_YORK + "extensions.s001 = 2026-10-02", "no due date"),
        ("late_percent_per_day = 200", "from 0 to 100"),
        ("late_percent_a_day = 5", "Did you mean late_percent_per_day"),
        ("[units.crapz]", "Did you mean craps"),
    ],
)
def test_doubtful_settings_are_refused_by_name(deadline, text, cause):
    with pytest.raises(CourseError, match=cause):
        deadline(text)
