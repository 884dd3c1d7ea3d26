"""How an exported Monopoly starts."""

ENDING = """\
from craps_course.units.monopoly.play.text_game import play_in_console

if __name__ == "__main__":
    if not {"render_game", "game_round", "game"} <= globals().keys():
        raise SystemExit("The game needs render_game, game_round and game. One is not written yet.")
    play_in_console(render_game, game)
"""
