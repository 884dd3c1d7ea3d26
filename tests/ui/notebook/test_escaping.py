"""A student's text reaches the page as text: escaped, and only once."""

from dataclasses import replace
from html.parser import HTMLParser

import pytest

from craps_course.ui.download import download_link
from craps_course.ui.messages import Message
from craps_course.ui.notebook import session

HOSTILE = "<blink a='1'>&lt; {0} %s"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.tags = "", {}
        self.feed(str(html))

    def handle_starttag(self, tag, attributes):
        self.tags.setdefault(tag, {}).update(attributes)

    def handle_data(self, text):
        self.text += text


def times_shown(html):
    page = Page(html)
    assert "blink" not in page.tags
    assert page.text.count("blink") == page.text.count(HOSTILE)
    return page.text.count(HOSTILE)


def test_every_part_of_a_message_is_text():
    message = Message(HOSTILE).say(HOSTILE).small_print(HOSTILE).warning(HOSTILE).code(HOSTILE)
    message.folded_code(HOSTILE, HOSTILE).table([(HOSTILE, HOSTILE)], [HOSTILE])
    assert times_shown(message.chart(HOSTILE).add(HOSTILE)._repr_html_()) == 12


def test_a_function_name_in_prose_is_set_as_code():
    html = Message('Run hint("roll_die") <now>.')._repr_html_()
    assert "Run <code>hint(&#34;roll_die&#34;)</code> &lt;now&gt;." in html


def test_a_returned_value_is_text_in_the_result_and_the_stepper(kernel):
    kernel.start(2)
    kernel.run(f'def calculate_sum_dice(a, b):\n    return "{HOSTILE}"', "answer")
    html = kernel.run('check("calculate_sum_dice")').html
    assert times_shown(html) >= 1
    assert HOSTILE in Page(html).tags["details"]["data-recording"]


def test_a_prediction_and_its_choices_are_text(kernel):
    kernel.start(2)
    html = kernel.run(f'%%predict {HOSTILE} | no\nprint("{HOSTILE}")').html
    assert times_shown(html) == 2
    assert Page(html).tags["div"]["data-printed"] == f"{HOSTILE}\n"


def test_a_file_name_is_text(kernel):
    (kernel.folder / f"{HOSTILE}.py").write_text("def roll_die():\n    return 1")
    assert times_shown(kernel.start(3).html) == 1


def test_a_download_keeps_its_name():
    link = download_link(HOSTILE, b"", "text/plain")
    assert times_shown(link) == 1
    assert Page(link).tags["a"]["download"] == HOSTILE


def test_a_units_picture_is_trusted_though_it_is_a_plain_string(kernel):
    kernel.start(2)
    running = session.current()
    running.unit = replace(running.unit, pictures={"own": lambda: "<svg><circle/></svg>"})
    assert "circle" in Page(kernel.run('picture("own")').html).tags


@pytest.mark.parametrize("command", ["check", "hint", "picture"])
def test_an_unknown_name_is_text(kernel, command):
    kernel.start(2)
    assert times_shown(kernel.run(f'{command}("{HOSTILE}")').html) == 1


def test_a_helper_is_traced_to_its_file_whatever_that_is_called(kernel):
    name = "dice, cell phone.py"
    (kernel.folder / name).write_text("def calculate_sum_dice(a, b):\n    return a + b")
    kernel.start(2)
    kernel.run("def roll_die():\n    return calculate_sum_dice(1, 2)", "answer")
    assert f"calculate_sum_dice from {name}, as last saved" in kernel.run('check("roll_die")').text
