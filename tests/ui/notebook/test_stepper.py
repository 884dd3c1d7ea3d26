from craps_course.harness import Request
from craps_course.ui.notebook.stepper import MAX_STEPS, record, stepper
from craps_course.workbook import Document, resolve


def program(source):
    return resolve([Document.of_source(source)], ["play"]).program


def test_each_step_has_its_line_variables_and_output_so_far():
    source = "def double(n):\n    return 2 * n\ndef play():\n    a = input('? ')\n    double(a)"
    recording = record(program(source), Request("play", typed=("7",)))
    seen = [
        (s["line"], s["variables"], recording["output"][: s["printed"]]) for s in recording["steps"]
    ]
    assert seen[:3] == [(4, {}, ""), (5, {"a": "'7'"}, "? 7\n"), (2, {"n": "'7'"}, "? 7\n")]
    assert recording["steps"][3]["says"] == "double returns '77'."


def test_a_crash_is_the_last_step():
    last = record(program("def play():\n    1 / 0\n    return 1"), Request("play"))["steps"][-1]
    assert last["line"] == 2
    assert "ZeroDivisionError" in last["says"]


def test_an_endless_loop_is_cut_short_and_says_so():
    recording = record(program("def play():\n    while True:\n        print('x')"), Request("play"))
    assert len(recording["steps"]) == MAX_STEPS + 1
    assert f"first {MAX_STEPS} steps" in recording["steps"][-1]["says"]


def test_there_is_no_stepper_when_no_line_ran():
    assert stepper(program("def play(a):\n    return a"), Request("play")) == ""


def test_a_focus_steps_over_a_long_helper_in_another_cell():
    helper = Document.of_source("def build():\n    for n in range(2000):\n        pass", "a.py")
    own = Document.of_source("def play():\n    build()\n    return 'reached'", "b.py")
    both = resolve([helper, own], ["play"]).program
    assert "play returns" not in stepper(both, Request("play"))
    assert "play returns" in stepper(both, Request("play"), ("play",))
