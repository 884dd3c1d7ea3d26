from pathlib import Path

import pytest

RIGHT = sorted((Path(__file__).parents[3] / "answers/craps/right").glob("*.py"))


@pytest.mark.slow
@pytest.mark.parametrize("path", RIGHT, ids=lambda path: path.stem)
def test_a_right_program_shows_the_true_balance_and_draws_no_note(sit, path):
    player = sit(source=path.read_text(encoding="utf-8"), seed=5)
    wagers = 0
    for _ in range(60):
        state = player.board.state
        assert player.reads("notice") == ""
        assert state.role != "unknown"
        if state.role == "wager":
            assert state.purse.balance == state.referee.state.balance
            assert state.tally.games == wagers
            wagers += 1
        if wagers == 3:
            break
        adds = state.role == "top_up" and wagers == 2
        player.press(player.buttons[adds or state.role is None])
    assert wagers == 3
