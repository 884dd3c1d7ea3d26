"""How an exported blackjack game starts."""

ENDING = """\
from craps_course.units.blackjack.play.text_game import play_from_command_line

if __name__ == "__main__":
    play_from_command_line(globals())
"""
