import pytest

from craps_course.harness.live import Halted, LiveProgram
from craps_course.limits import Limits
from craps_course.workbook import Document, resolve

SOURCE = """
class Counter:
    def __init__(self):
        self.count = 0

    def add(self, times):
        print("adding")
        while self.count != times:
            try:
                self.count += 1
            except:
                pass
        return 10 // self.count
"""


@pytest.fixture
def live():
    work = resolve([Document.of_source(SOURCE)], ["Counter"])
    return LiveProgram(work.program, Limits(steps=1000))


def test_objects_last_from_call_to_call_and_each_call_has_its_own_steps(live, capsys):
    counter = live.call(live.names.Counter)
    for times in (800, 1600, 2400):
        live.call(lambda times=times: counter.add(times))
    assert counter.count == 2400
    assert capsys.readouterr().out == ""


def test_an_endless_loop_is_stopped_at_its_head_and_the_next_call_works(live):
    with pytest.raises(Halted) as halted:
        live.call(lambda: live.names.Counter().add(-1))
    assert halted.value.run.outcome == "endless"
    assert "while" in live.program.line(halted.value.run.place)
    assert live.call(lambda: live.names.Counter().add(2)) == 5


def test_a_crash_gives_its_line_and_its_error(live):
    with pytest.raises(Halted) as halted:
        live.call(lambda: live.names.Counter().add(0))
    assert isinstance(halted.value.__cause__, ZeroDivisionError)
    assert "10 //" in live.program.line(halted.value.run.place)
