"""The plugin's settings, the stubs that they name, and what bad ones are told."""

import pytest
from mypy_runs import CONFIG

from mypy_tensor_domains.host.settings import (
    Settings,
    SettingsError,
    find_config_file,
    load_settings,
)

TOML = "[tool.mypy-tensor-domains]\n"
UNPROVEN = """\
from mypy_tensor_domains import Unit

def show(image: Unit): ...

def main(anything):
    show(anything)
"""
USES_VENDOR = """\
import torch.nn.functional as F
import vendor

def step(x, y):
    return F.cross_entropy(vendor.predict(x), y)
"""
VENDOR_STUB = "from mypy_tensor_domains import Logit, Prob\ndef predict(x: object) -> Prob: ...\n"


@pytest.mark.parametrize("start", ["", "\ufeff"], ids=["plain", "bom"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"], ids=["lf", "crlf"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pyproject.toml", TOML + 'strict = true\nstub_paths = ["größe", "a b"]\n'),
        ("mypy.ini", "[tensor-domains]\nstrict = yes\nstub_paths = größe, a b\n"),
        ("setup.cfg", "[mypy-tensor-domains]\nstrict = True\nstub_paths =\n\tgröße\n\ta b\n"),
    ],
)
def test_every_format_gives_the_same_settings(tmp_path, name, text, newline, start):
    folders = (tmp_path / "größe", tmp_path / "a b")
    for folder in folders:
        folder.mkdir()
    (tmp_path / name).write_bytes((start + text.replace("\n", newline)).encode())
    assert find_config_file(str(folders[0])) == str(tmp_path / name)
    assert load_settings(str(tmp_path / name)) == Settings(tuple(map(str, folders)), strict=True)


def test_defaults(tmp_path):
    (tmp_path / "pyproject.toml").write_text("[tool.mypy]\nstrict = true\n")
    assert load_settings(str(tmp_path / "pyproject.toml")) == load_settings(None) == Settings()


def test_search_stops_at_the_repository_and_passes_over_unrelated_files(tmp_path):
    (tmp_path / "mypy.ini").write_text("[mypy]\n")
    (tmp_path / "repository" / ".git").mkdir(parents=True)
    (tmp_path / "repository" / "pyproject.toml").write_text("[tool.ruff]\n")
    assert find_config_file(str(tmp_path / "repository")) is None


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.toml", TOML + "stub_path = []", 'setting "stub_path" (did you mean "stub_paths"?)'),
        ("a.toml", TOML + "colour = 1", "known: strict, stub_paths"),
        ("a.toml", TOML + 'strict = "yes"', "must be true or false, not 'yes'"),
        ("a.toml", TOML + "stub_paths = [1]", "must be a list of folders"),
        ("a.toml", TOML + 'stub_paths = ["gone"]', "gone does not exist"),
        ("a.toml", TOML + 'stub_paths = ["a.toml"]', "is not a folder"),
        ("a.toml", TOML + "strict =\n", "line 2"),
        ("a.toml", "[tool]\nmypy-tensor-domains = 1", "must be a table"),
        ("a.toml", "[tool.mypy_tensor_domains]", "did you mean [tool.mypy-tensor-domains]?"),
        ("a.ini", "[tensor-domains]\nstrict = maybe", "must be true or false, not 'maybe'"),
        ("a.ini", "[tensor-domains]\n[mypy-tensor-domains]", "keep one"),
        ("a.ini", "[tensor_domains]", "did you mean [tensor-domains]?"),
        ("a.ini", "strict = true", "no section headers"),
    ],
)
def test_bad_settings_name_file_and_cause(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(SettingsError) as raised:
        load_settings(str(tmp_path / name))
    assert str(raised.value).startswith(f"{tmp_path / name}: ")
    assert cause in raised.value.cause


@pytest.mark.parametrize("mode", ["mypy", "dmypy"])
def test_bad_setting_is_one_line_from_mypy(any_mypy, mode):
    any_mypy.write({"a.py": ""})
    any_mypy.configure("[tensor-domains]\nstrikt = true\n")
    run = getattr(any_mypy, mode)()
    (line,) = [line for line in (run.out + run.err).splitlines() if "strikt" in line]
    assert line == (
        'mypy.ini: error: [tensor-domains]: unknown setting "strikt" (did you mean "strict"?)'
    )
    assert run.status == 2


def test_strict_changes_only_the_default_of_opt_in_codes(any_mypy):
    any_mypy.write({"a.py": UNPROVEN, "b.py": UNPROVEN})
    both = ["a.py:6 tensor-unproven", "b.py:6 tensor-unproven"]
    assert any_mypy.mypy().findings == []
    assert any_mypy.mypy("--enable-error-code", "tensor-unproven").findings == both
    any_mypy.configure("warn_unused_configs = True\n[tensor-domains]\nstrict = true\n")
    run = any_mypy.mypy()
    assert (run.findings, run.err) == (both, "")
    assert "no-untyped-def" not in run.out and "unused section" not in run.out
    any_mypy.configure(
        "[mypy-b]\ndisable_error_code = tensor-unproven\n[tensor-domains]\nstrict = true\n"
    )
    assert any_mypy.mypy().findings == both[:1]


def test_section_that_mypy_reads_too_works_with_a_warning(any_mypy):
    any_mypy.write({"a.py": UNPROVEN, "mypy.ini": f"{CONFIG}[mypy-tensor-domains]\nstrict = on\n"})
    run = any_mypy.mypy()
    assert run.findings == ["a.py:6 tensor-unproven"]
    assert run.err.count("rename it to [tensor-domains]") == 1


def test_stub_paths_and_edits_to_their_stubs(any_mypy):
    (any_mypy.folder / "mypy.ini").unlink()
    settings = f'[tool.mypy]\nplugins = ["mypy_tensor_domains"]\n{TOML}stub_paths = ["domains"]\n'
    any_mypy.write(
        {"pyproject.toml": settings, "a.py": USES_VENDOR, "domains/vendor.pyi": VENDOR_STUB}
    )
    assert any_mypy.mypy(paths=["a.py"]).findings == ["a.py:5 tensor-domain"]
    any_mypy.replace("domains/vendor.pyi", "-> Prob", "-> Logit")
    assert any_mypy.mypy(paths=["a.py"]).findings == []


@pytest.mark.parametrize(
    ("result", "complaint"),
    [("Prob[", "This stub does not parse"), ("Prob[3]", "[tensor-annotation]")],
)
def test_broken_stub_is_reported_once(workspace, result, complaint):
    stub = VENDOR_STUB.replace("-> Prob", f"-> {result}")
    workspace.write({"a.py": USES_VENDOR, "b.py": USES_VENDOR, "domains/vendor.pyi": stub})
    workspace.configure("[tensor-domains]\nstub_paths = domains\n")
    for _ in ("cold", "warm"):
        run = workspace.mypy(paths=["a.py", "b.py"])
        (line,) = run.err.splitlines()
        assert line.startswith("domains/vendor.pyi:2: error: ") and complaint in line
        assert run.status == 2
