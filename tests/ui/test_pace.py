import asyncio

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
