"""Runs mypy and its daemon as a user does, and reads what they print."""

import json
import os
import re
import subprocess
import textwrap
import time
from dataclasses import dataclass
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parent.parent
CONFIG = "[mypy]\nplugins = mypy_tensor_domains\nignore_missing_imports = True\n"

_TENSOR_ERROR = re.compile(r"^(.+?):(\d+):(?:\d+:)? error: .*  \[(tensor[\w-]*)\]$", re.MULTILINE)


@dataclass(frozen=True)
class Run:
    status: int
    out: str
    err: str

    @property
    def findings(self):
        """Each tensor error of the text output as `file:line code`."""
        assert self.status in (0, 1) and "Traceback" not in self.err, self.out + self.err
        return sorted(
            f"{file}:{line} {code}" for file, line, code in _TENSOR_ERROR.findall(self.out)
        )

    @property
    def rows(self):
        """The messages of `-O json`."""
        assert self.status in (0, 1) and "Traceback" not in self.err, self.out + self.err
        return [json.loads(line) for line in self.out.splitlines() if line.startswith("{")]


def run(command, folder, **environment):
    inherited = {key: value for key, value in os.environ.items() if key != "MYPY_CACHE_DIR"}
    done = subprocess.run(
        [str(part) for part in command],
        cwd=folder,
        env=inherited | environment,
        capture_output=True,
        text=True,
        check=False,
        timeout=900,
    )
    return Run(done.returncode, done.stdout, done.stderr)


class Workspace:
    """A project with the plugin turned on. mypy cannot see torch unless asked to."""

    def __init__(self, folder, python):
        self.folder = folder
        self.python = python
        self._clock = time.time() - 10_000
        self._daemon_started = False
        self.configure("")

    def lifetime(self):
        yield self
        if self._daemon_started:
            self.module("mypy.dmypy", "stop")

    def configure(self, text):
        """Add to the `[mypy]` section, or start others."""
        self.write({"mypy.ini": CONFIG + textwrap.dedent(text)})

    def write(self, files):
        """Write text or bytes. Each write is later than the last, as mypy looks at times first."""
        for name, content in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            is_text = isinstance(content, str)
            path.write_bytes(textwrap.dedent(content).encode() if is_text else content)
            self._clock += 5
            os.utime(path, (self._clock, self._clock))

    def replace(self, name, old, new):
        text = (self.folder / name).read_text()
        assert old in text
        self.write({name: text.replace(old, new)})

    def module(self, *arguments, **environment):
        return run([self.python, "-m", *arguments], self.folder, **environment)

    def mypy(self, *flags, paths=(".",), **environment):
        return self.module("mypy", "--no-site-packages", *flags, *paths, **environment)

    def dmypy(self, *flags):
        self._daemon_started = True
        arguments = ("run", "--timeout", "300", "--", "--no-site-packages", *flags, ".")
        return self.module("mypy.dmypy", *arguments)
