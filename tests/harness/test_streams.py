import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from craps_course.harness import LocalRunner, Piece, Program, Request

WRITER = "def write():\n    import sys\n    sys.stdout.write('at the table')"
PAUSING = f"""
def scenario(work):
    from {__name__} import began, go_on
    began.set()
    go_on.wait(60)
    work.write()
"""
began, go_on = Event(), Event()


def test_a_running_cell_and_a_callback_keep_their_own_output(capsys):
    runner, before = LocalRunner(Program((Piece(WRITER, "cell"),))), sys.stdout
    with ThreadPoolExecutor() as callbacks:
        callback = callbacks.submit(runner.run, Request(scenario=PAUSING))
        assert began.wait(60)
        print("in the cell")
        go_on.set()
    assert callback.result().printed == "at the table"
    assert capsys.readouterr().out == "in the cell\n"
    assert sys.stdout is before
