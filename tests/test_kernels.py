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


AT_THE_TABLE = """
from craps_course.harness import LocalRunner, Program, Request
scenario = '''
def play(work):
    import sys, __main__
    __main__.began.set()
    __main__.printed.wait(60)
    sys.stdout.write("at the table")
'''
heard = LocalRunner(Program()).run(Request(scenario=scenario)).printed
played.set()
"""
IN_THE_CELL = 'began.wait(60); print("cell"); printed.set(); played.wait(60); print(heard)'


@pytest.mark.slow
@pytest.mark.skipif(ipykernel.version_info < (7,), reason="subshells came with ipykernel 7")
def test_a_cell_keeps_its_output_while_a_game_runs_in_a_subshell():
    with run_kernel() as client:
        events = "from threading import Event; began, printed, played = Event(), Event(), Event()"
        client.execute_interactive(events)
        client.control_channel.send(client.session.msg("create_subshell_request"))
        request = client.session.msg("execute_request", {"code": AT_THE_TABLE, "silent": True})
        request["header"]["subshell_id"] = client.get_control_msg()["content"]["subshell_id"]
        client.shell_channel.send(request)
        shown = []
        client.execute_interactive(IN_THE_CELL, output_hook=shown.append)
    assert "".join(part["content"].get("text", "") for part in shown) == "cell\nat the table\n"
