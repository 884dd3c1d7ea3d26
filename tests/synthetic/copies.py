"""Plants one copy in a class: an unusual right `main`, and the same under a thin disguise."""

import json
import re
from dataclasses import replace

ORIGINAL = '''def main():
    """By synthetic student {number}."""
    display_game_rules()
    purse = get_bank_balance()
    history = []
    playing = True
    while playing:
        stake = get_valid_wager(purse)
        history.append(stake if play_one_game() == "win" else -stake)
        purse = purse + history[-1]
        print("You win." if history[-1] > 0 else "You lose.")
        print("Balance:", purse)
        playing = continue_to()
        if playing and input("Add to your balance? ").strip().lower() in ("y", "yes"):
            purse = add_to_bank_balance(purse)
            print("Balance:", purse)
        playing = playing and purse > 0
    if not purse:
        print("You are out of money.")
    wins = len([change for change in history if change > 0])
    print("A good night." if wins * 2 > len(history) else "Better luck next time.")'''
_DISGUISE = {
    "purse": "cash",
    "history": "results",
    "playing": "keep_going",
    "stake": "bet",
    "A good night": "Well played",
    "    wins =": "    # Count the wins.\n    wins =",
    "    display_game_rules": '    print("Welcome!")\n    display_game_rules',
}


def with_copy(students, author, copier):
    """The class, in which the students with these two numbers share a `main`."""
    copy = re.sub("|".join(_DISGUISE), lambda found: _DISGUISE[found[0]], ORIGINAL)
    sources = {author: ORIGINAL, copier: copy}
    return [
        _with_main(each, sources[each.number]) if each.number in sources else each
        for each in students
    ]


def _with_main(student, source):
    name = next(name for name in student.files if "06_main" in name)
    notebook = json.loads(student.files[name])
    cell = next(cell for cell in notebook["cells"] if cell["id"] == "answer-main")
    cell["source"] = source.format(number=student.number)
    files = {**student.files, name: json.dumps(notebook).encode()}
    return replace(student, files=files, scores={**student.scores, "main": 30})
