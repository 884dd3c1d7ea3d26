import asyncio
from types import SimpleNamespace

from craps_course.ui.dashboard.pace import Pace


def test_steps_go_on_until_one_says_stop_and_a_stopped_pace_takes_none():
    steps = []

    async def play():
        pace = Pace(lambda: steps.append("step") or len(steps) < 3)
        stopped = Pace(lambda: steps.append("stopped"))
        for each in (stopped, pace):
            each.start()
            each.widget.value = "instant"
        stopped.stop()
        while pace.running:
            await asyncio.sleep(0.01)

    asyncio.run(play())
    assert steps == ["step"] * 3


def test_a_result_waits_to_be_read_aloud_except_at_the_fast_speeds(monkeypatch):
    def seconds_before_a_step(speed):
        waits = []

        def call_later(seconds, then):
            waits.append(seconds)
            then()

        loop = SimpleNamespace(call_later=call_later)
        monkeypatch.setattr(asyncio, "get_running_loop", lambda: loop)
        pace = Pace(lambda: False, lambda: "Owl pays Fox 20 sanity in rent, and rolls again.")
        pace.widget.value = speed
        pace.start()
        return sum(waits)

    assert [*map(seconds_before_a_step, ("slow", "steady", "fast"))] == [8, 5, 0.25]
