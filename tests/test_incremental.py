"""The cache, parallel workers, shadow files and the daemon all give the findings of a cold run."""

import shutil
import subprocess
import sys

import pytest
from programs import IN_TRAIN, IN_TYPED, NO_SOFTMAX, SOFTMAX, THREE_FILES, TYPED_FILES

BOTH = [IN_TRAIN, IN_TYPED]


def records(workspace):
    files = list(workspace.folder.glob(".mypy_cache/*/@tensor-domains/*"))
    assert files
    return files


def rechecked(workspace):
    """The project's modules that a run checks again."""
    log = workspace.mypy("-v").err
    names = (path.stem for path in workspace.folder.glob("*.py"))
    return sorted(name for name in names if f"({name})" in log and f"LOG:  Writing {name} " in log)


def follow_edits(workspace, check):
    """Take a project through every kind of edit, none of which touches a signature."""
    workspace.write(THREE_FILES | TYPED_FILES | {"unrelated.py": "x = 1\n"})
    first = check()
    assert first.findings == BOTH
    assert check().findings == BOTH

    workspace.replace("unrelated.py", "1", "2")
    assert check().findings == BOTH
    workspace.replace("net.py", SOFTMAX, NO_SOFTMAX)
    assert check().findings == []
    workspace.replace("net.py", NO_SOFTMAX, SOFTMAX)
    assert check().findings == BOTH

    workspace.replace("net.py", "class Net", "\n\nclass Net")
    moved = check()
    assert "net.py:9" in first.out and "net.py:9" not in moved.out and "net.py:11" in moved.out

    # `train` comes to read a new file without being edited itself.
    workspace.write({"other.py": THREE_FILES["net.py"].replace(SOFTMAX, NO_SOFTMAX)})
    workspace.replace("factory.py", "from net", "from other")
    assert check().findings == [IN_TYPED]
    workspace.replace("other.py", NO_SOFTMAX, SOFTMAX)
    assert check().findings == BOTH
    (workspace.folder / "other.py").unlink()
    assert check().findings == [IN_TYPED]
    workspace.write({"other.py": THREE_FILES["net.py"]})
    assert check().findings == BOTH

    workspace.replace("train.py", "def step", "\ndef step")
    assert check().findings == ["train.py:6 tensor-domain", IN_TYPED]


def test_cache_follows_edits(any_mypy):
    follow_edits(any_mypy, any_mypy.mypy)


def test_daemon_follows_edits(any_mypy):
    follow_edits(any_mypy, any_mypy.dmypy)


def test_parallel_workers_follow_edits(workspace):
    follow_edits(workspace, lambda: workspace.mypy("-n", "2"))


def test_cache_follows_edits_to_imports_that_mypy_skips(workspace):
    def check():
        return workspace.mypy("--follow-imports", "skip", paths=["train.py"]).findings

    workspace.write(THREE_FILES)
    assert check() == [IN_TRAIN]
    workspace.replace("net.py", SOFTMAX, NO_SOFTMAX)
    assert check() == []


@pytest.mark.parametrize("mode", ["mypy", "dmypy"])
def test_module_that_comes_to_reach_torch_through_its_imports(any_mypy, mode):
    check = getattr(any_mypy, mode)
    any_mypy.write(
        {
            "top.py": "from middle import loss, scores\n\ndef f(x, y):\n    loss(scores(x), y)\n",
            "middle.py": "from bottom import loss, scores\n",
            "bottom.py": "def scores(x):\n    return x\ndef loss(x, y):\n    return x\n",
        }
    )
    assert check().findings == []
    bottom = """\
        import torch
        def scores(x):
            return torch.softmax(x, 1)
        def loss(x, y):
            return torch.nn.functional.cross_entropy(x, y)
        """
    any_mypy.write({"bottom.py": bottom})
    assert check().findings == ["top.py:4 tensor-domain"]


@pytest.mark.parametrize("mode", ["mypy", "dmypy"])
def test_edit_to_a_file_that_only_a_call_hook_reads(any_mypy, mode):
    check = getattr(any_mypy, mode)
    lazy_net = THREE_FILES["net.py"].replace(
        SOFTMAX, "from last import finish; return finish(self.head(x))"
    )
    last = "import torch\ndef finish(x):\n    return torch.softmax(x, 1)\n"
    any_mypy.write(TYPED_FILES | {"net.py": lazy_net, "last.py": last})
    assert check().findings == [IN_TYPED]
    any_mypy.replace("last.py", "torch.softmax(x, 1)", "x")
    assert check().findings == []
    any_mypy.write({"last.py": last})
    assert check().findings == [IN_TYPED]


def test_import_that_mypy_finds_only_once_its_folder_is_listed(any_mypy):
    any_mypy.write({f"lib/{name}": THREE_FILES[name] for name in ("net.py", "factory.py")})
    any_mypy.write({"app/train.py": THREE_FILES["train.py"]})
    assert any_mypy.mypy(paths=["app"]).findings == []
    assert any_mypy.mypy(paths=["app", "lib"]).findings == [f"app/{IN_TRAIN}"]


def test_shadow_file(any_mypy):
    any_mypy.write(THREE_FILES | TYPED_FILES)
    any_mypy.write({"draft.txt": THREE_FILES["net.py"].replace(SOFTMAX, NO_SOFTMAX)})
    assert any_mypy.mypy().findings == BOTH
    assert any_mypy.mypy("--shadow-file", "net.py", "draft.txt").findings == []
    assert any_mypy.mypy().findings == BOTH
    any_mypy.write({"draft.txt": "\n" + (any_mypy.folder / "train.py").read_text()})
    shifted = any_mypy.mypy("--shadow-file", "train.py", "draft.txt")
    assert shifted.findings == ["train.py:6 tensor-domain", IN_TYPED]


def test_only_readers_of_an_edited_file_are_checked_again(any_mypy):
    any_mypy.write(THREE_FILES | TYPED_FILES | {"apart.py": "import torch\n"})
    assert "apart" in rechecked(any_mypy)
    assert rechecked(any_mypy) == []
    any_mypy.replace("factory.py", "return Net()", "return Net().eval()")
    assert rechecked(any_mypy) == ["factory", "train"]


def test_run_that_a_blocking_error_ends_hides_nothing(any_mypy):
    any_mypy.write(THREE_FILES | TYPED_FILES)
    any_mypy.replace("net.py", SOFTMAX, NO_SOFTMAX)
    assert any_mypy.mypy().findings == []
    any_mypy.replace("net.py", NO_SOFTMAX, SOFTMAX)
    any_mypy.replace("factory.py", "def build", "break\ndef build")
    assert any_mypy.mypy().status == 2
    any_mypy.write({"factory.py": THREE_FILES["factory.py"]})
    assert any_mypy.mypy().findings == BOTH


DAMAGE = {
    "deleted": lambda file: file.unlink(),
    "empty": lambda file: file.write_bytes(b""),
    "cut short": lambda file: file.write_bytes(file.read_bytes()[:-9]),
    "altered": lambda file: file.write_bytes(file.read_bytes().replace(b"r-domain", b"r-scale")),
    "a folder": lambda file: (file.unlink(), file.mkdir()),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_records(workspace, damage):
    workspace.write(THREE_FILES | TYPED_FILES)
    assert workspace.mypy().findings == BOTH
    for file in records(workspace):
        DAMAGE[damage](file)
    workspace.replace("train.py", "def step", "def train")
    assert workspace.mypy().findings == BOTH
    workspace.replace("net.py", SOFTMAX, NO_SOFTMAX)
    assert workspace.mypy().findings == []


def test_records_from_an_earlier_run_do_not_vouch_for_a_later_one(workspace, tmp_path_factory):
    workspace.write(THREE_FILES | TYPED_FILES)
    assert workspace.mypy().findings == BOTH
    folder, kept = records(workspace)[0].parent, tmp_path_factory.mktemp("kept")
    shutil.copytree(folder, kept, dirs_exist_ok=True)
    workspace.replace("net.py", SOFTMAX, NO_SOFTMAX)
    assert workspace.mypy().findings == []
    workspace.replace("net.py", NO_SOFTMAX, SOFTMAX)
    shutil.copytree(kept, folder, dirs_exist_ok=True)
    assert workspace.mypy().findings == BOTH


def test_records_that_cannot_be_written(any_mypy):
    """A file stands where their folder belongs, since permissions do not stop root."""
    any_mypy.write(THREE_FILES | TYPED_FILES)
    assert any_mypy.mypy().findings == BOTH
    folder = records(any_mypy)[0].parent
    shutil.rmtree(folder)
    folder.touch()
    assert any_mypy.mypy().findings == BOTH
    any_mypy.replace("net.py", SOFTMAX, NO_SOFTMAX)
    assert any_mypy.mypy().findings == []


def test_two_projects_share_a_cache(workspace):
    workspace.write({f"{side}/{name}": text for side in "ab" for name, text in THREE_FILES.items()})
    workspace.replace("b/net.py", SOFTMAX, NO_SOFTMAX)
    for _ in range(2):
        assert workspace.mypy(paths=["a"]).findings == [f"a/{IN_TRAIN}"]
        assert workspace.mypy(paths=["b"]).findings == []


def test_two_runs_at_once(workspace):
    workspace.write(THREE_FILES | TYPED_FILES)
    command = [sys.executable, "-m", "mypy", "--no-site-packages", "--no-sqlite-cache", "."]
    with subprocess.Popen(command, cwd=workspace.folder, stdout=subprocess.PIPE) as rival:
        assert workspace.mypy("--no-sqlite-cache").findings == BOTH
        assert rival.communicate()[0].count(b"[tensor-domain]") == len(BOTH)
    assert workspace.mypy("--no-sqlite-cache").findings == BOTH
    workspace.replace("net.py", SOFTMAX, NO_SOFTMAX)
    assert workspace.mypy("--no-sqlite-cache").findings == []


@pytest.mark.parametrize("flag", ["--no-incremental", "--cache-dir=/dev/null"])
def test_without_a_cache(workspace, flag):
    workspace.write(THREE_FILES | TYPED_FILES)
    assert workspace.mypy(flag).findings == BOTH
