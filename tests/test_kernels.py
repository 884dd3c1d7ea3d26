import socket

import ipykernel
import nbformat
import pytest
from jupyter_client.connect import LocalPortCache
from jupyter_client.manager import run_kernel
from nbclient import NotebookClient


@pytest.mark.slow
def test_a_kernel_starts_though_every_port_that_jupyter_picks_is_taken(monkeypatch):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("6 * 7")])
    with socket.create_server(("127.0.0.1", 0)) as rival:
        taken = rival.getsockname()[1]
        monkeypatch.setattr(LocalPortCache, "find_available_port", lambda *_: taken)
        NotebookClient(notebook).execute()
    assert notebook.cells[0].outputs[0].data["text/plain"] == "42"


SET_UP = """
from threading import Event
from IPython.display import display
from ipywidgets import Button
from craps_course.harness import LocalRunner, Program, Request

talked, button = Event(), Button(model_id="button")
SCENARIO = '''
def play(work):
    import sys, __main__
    __main__.display("The game has begun.")
    assert __main__.talked.wait(60)
    sys.stdout.write("at the table")
'''

def play(*_):
    print("The game heard:", LocalRunner(Program()).run(Request(scenario=SCENARIO)).printed)

def talk(*_):
    print("Beside the game")
    talked.set()
"""


def printed_by(client, game, other):
    """What each request printed. The other is sent once the game has begun."""
    texts = {request["header"]["msg_id"]: "" for request in (game, other)}
    busy = set(texts)
    client.shell_channel.send(game)
    while busy:
        message = client.get_iopub_msg(timeout=120)
        if message["msg_type"] == "display_data":
            client.shell_channel.send(other)
        if (parent := message["parent_header"].get("msg_id")) in texts:
            texts[parent] += message["content"].get("text", "")
            busy -= {parent} if message["content"].get("execution_state") == "idle" else set()
    return list(texts.values())


@pytest.mark.slow
@pytest.mark.parametrize(("on_click", "in_cell"), [("play", "talk"), ("talk", "play")])
def test_a_widgets_callback_and_a_cell_keep_their_own_output(on_click, in_cell):
    """From ipykernel 7 the two run at once. Before that, one waits for the other."""
    with run_kernel() as client:
        message, code = client.session.msg, f"{SET_UP}\nbutton.on_click({on_click})"
        if ipykernel.version_info >= (7,):
            client.control_channel.send(message("create_subshell_request"))
            subshell = {"subshell_id": client.get_control_msg()["content"]["subshell_id"]}
        else:
            subshell, code = {}, f"{code}\ntalked.set()"
        # A widget's messages go to the subshell in which it was last used.
        set_up = message("execute_request", {"code": code, "silent": False})
        set_up["header"] |= subshell
        client.shell_channel.send(set_up)
        while client.get_shell_msg(timeout=120)["msg_type"] != "execute_reply":
            pass
        pressed = {"method": "custom", "content": {"event": "click"}}
        click = message("comm_msg", {"comm_id": "button", "data": pressed})
        click["header"] |= subshell
        cell = message("execute_request", {"code": f"{in_cell}()", "silent": False})
        texts = printed_by(client, *((click, cell) if on_click == "play" else (cell, click)))
    assert texts == ["The game heard: at the table\n", "Beside the game\n"]
