"""Drives python-lsp-server with pylsp-mypy over LSP, as an editor does."""

import json
import os
import queue
import subprocess
import sys
import threading

import pytest
from command_line import FIXED_MODEL, TRAIN, write
from mypy_runs import CONFIG
from pylsp_jsonrpc.streams import JsonRpcStreamReader

PATIENCE = 180


class Editor:
    def __init__(self, server):
        self._server = server
        self._inbox = queue.Queue()
        reader = JsonRpcStreamReader(server.stdout)
        threading.Thread(target=reader.listen, args=(self._inbox.put,), daemon=True).start()

    def send(self, method, params, **request):
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **request})
        self._server.stdin.write(f"Content-Length: {len(body)}\r\n\r\n{body}".encode())
        self._server.stdin.flush()

    def receive(self, key, value):
        while (message := self._inbox.get(timeout=PATIENCE)).get(key) != value:
            pass
        return message

    def diagnostics(self):
        published = self.receive("method", "textDocument/publishDiagnostics")["params"]
        return [found for found in published["diagnostics"] if found["source"] == "mypy"]


@pytest.fixture
def editor(tmp_path):
    write(tmp_path, {"mypy.ini": CONFIG + "no_site_packages = True\n"})
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    with subprocess.Popen(
        [sys.executable, "-m", "pylsp"],
        cwd=tmp_path,
        env={**os.environ, "PATH": path},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as server:
        try:
            editor = Editor(server)
            editor.send("initialize", {"rootUri": tmp_path.as_uri(), "capabilities": {}}, id=1)
            editor.receive("id", 1)
            editor.send("initialized", {})
            yield editor
        finally:
            server.terminate()


def test_diagnostic_follows_an_unsaved_buffer(tmp_path, editor):
    write(tmp_path, {"model.py": FIXED_MODEL, "train.py": TRAIN})
    uri = (tmp_path / "train.py").as_uri()
    opened = {"uri": uri, "languageId": "python", "version": 1, "text": TRAIN}
    editor.send("textDocument/didOpen", {"textDocument": opened})
    assert editor.diagnostics() == []

    def type_in(text, version):
        document = {"uri": uri, "version": version}
        changes = {"textDocument": document, "contentChanges": [{"text": text}]}
        editor.send("textDocument/didChange", changes)
        return editor.diagnostics()

    wrong = "\n" + TRAIN.replace("(x), y", "(x).softmax(1), y")
    error, *notes = type_in(wrong, 2)
    assert (error["code"], error["severity"]) == ("tensor-domain", 1)
    assert error["range"] == {
        "start": {"line": 6, "character": len("    return ")},
        "end": {"line": 6, "character": len(wrong.splitlines()[6])},
    }
    assert any("train.py:7" in note["message"] for note in notes)

    assert type_in("\n" + TRAIN, 3) == []
    assert (tmp_path / "train.py").read_text() == TRAIN
