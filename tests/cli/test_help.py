import re

import pytest

from craps_course.cli import main


def test_help_groups_the_commands_by_user_and_the_manual_has_the_same_ones(capsys, solutions):
    with pytest.raises(SystemExit):
        main(["--help"])
    groups = re.findall(r"^For (\w+).*:\n((?:  .*\n)+)", capsys.readouterr().out, re.MULTILINE)
    users = {line.split()[0]: user for user, lines in groups for line in lines.splitlines()}
    assert (users["start"], users["grade"]) == ("students", "instructors")
    manual = (solutions.parent / "docs/commands.md").read_text("utf-8")
    headings = "".join(re.findall(r"^## .*", manual, re.MULTILINE))
    assert sorted(re.findall(r"`(\w+)[^`]*`", headings)) == sorted(users)
