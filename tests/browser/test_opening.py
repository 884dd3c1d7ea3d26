"""The other browser tests count on `open_lesson` to wait until a lesson is ready."""

import pytest

pytestmark = pytest.mark.slow
SLOW_NOTEBOOKS = """
const fetchNow = window.fetch;
window.fetch = async (request, ...rest) => {
  if (/ipynb.*content=1/.test(request.url)) await new Promise((wake) => setTimeout(wake, 4000));
  return fetchNow(request, ...rest);
};
"""


def test_a_lesson_that_loads_slowly_is_waited_for(open_lesson, page):
    page.add_init_script(SLOW_NOTEBOOKS)
    open_lesson("craps/02_dice.ipynb")
    # Until it loads, a notebook holds one empty code cell.
    assert page.locator(".jp-MarkdownCell").count() > 0
