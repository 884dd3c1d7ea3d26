from craps_course.ui.notebook.watchdog import LINES, Output


def test_a_flood_of_prints_reaches_the_page_whole_in_few_messages(monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 0)
    sent = []
    output = Output(sent.append)
    print("first", file=output)
    assert "".join(sent) == "first\n"
    for number in range(1000):
        print(number, file=output)
    output.flush()
    assert "".join(sent).split() == ["first", *map(str, range(1000))]
    assert len(sent) < 100
    assert output.lines == 1001


def test_prints_with_no_line_end_count_too():
    output = Output(lambda text: None)
    for _ in range(LINES * 30):
        print("*", end="", file=output)
    assert output.lines > LINES
