import pytest

from craps_course.errors import CourseError
from craps_course.settings import find_solutions, load_settings


def test_the_answers_are_found_relative_to_the_settings_file(tmp_path):
    (tmp_path / "answers" / "craps").mkdir(parents=True)
    (tmp_path / "answers" / "craps" / "01.ipynb").touch()
    (tmp_path / "course.toml").write_bytes(b'solutions = "answers"\r\n[limits]\r\nsteps = 9\r\n')
    settings = load_settings(tmp_path / "course.toml")
    assert settings.limits.steps == 9
    assert find_solutions(None, settings) == (tmp_path / "answers").resolve()
    with pytest.raises(CourseError, match="not a solutions folder"):
        find_solutions(tmp_path, settings)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format = 2", "This release reads 1"),
        ("solution = 'x'", "Did you mean solutions"),
        ("units = 3", "units must be"),
        ("[limits]\nsteps = 1.5", "whole number above 0"),
        ("[limits]\nmemory_mb = true", "number above 0"),
        ("[limits", "not valid TOML"),
    ],
)
def test_a_wrong_setting_is_refused_by_name(tmp_path, text, cause):
    (tmp_path / "course.toml").write_text(text)
    with pytest.raises(CourseError, match=cause):
        load_settings(tmp_path / "course.toml")


def test_a_format_number_in_quotes_is_the_same_format(tmp_path):
    (tmp_path / "course.toml").write_text('format = "1"\n[limits]\nsteps = 9')
    assert load_settings(tmp_path / "course.toml").limits.steps == 9
