import socket

import nbformat
import pytest
from jupyter_client.connect import LocalPortCache
from nbclient import NotebookClient


@pytest.mark.slow
def test_a_kernel_starts_though_every_port_that_jupyter_picks_is_taken(monkeypatch):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("6 * 7")])
    with socket.create_server(("127.0.0.1", 0)) as rival:
        taken = rival.getsockname()[1]
        monkeypatch.setattr(LocalPortCache, "find_available_port", lambda *_: taken)
        NotebookClient(notebook).execute()
    assert notebook.cells[0].outputs[0].data["text/plain"] == "42"
