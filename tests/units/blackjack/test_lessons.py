import contextlib
import io
import json
from pathlib import Path

import pytest

LESSONS = sorted((Path(__file__).parents[3] / "solutions/blackjack").glob("*.ipynb"))


def examples(path):
    for cell in json.loads(path.read_bytes())["cells"]:
        if cell["cell_type"] == "code" and cell["id"].startswith(("example-", "given-")):
            yield cell["id"], "".join(cell["source"])


@pytest.mark.parametrize("path", LESSONS[:10], ids=lambda path: path.stem)
def test_every_example_runs_and_each_prediction_offers_its_answer(path):
    commands = ("picture", "dashboard", "progress", "quiz", "display")
    names = dict.fromkeys(commands, lambda *args: None)
    for cell_id, source in examples(path):
        first, _, rest = source.partition("\n")
        predicted = first.startswith("%%predict")
        with contextlib.redirect_stdout(io.StringIO()) as shown:
            try:
                exec(rest if predicted else source, names)
            except (ValueError, IndexError):
                assert predicted, cell_id
                print("an error")
        if predicted and "|" in first:
            choices = [choice.split() for choice in first.removeprefix("%%predict").split("|")]
            assert shown.getvalue().split() in choices, cell_id
