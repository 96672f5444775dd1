import pytest
import stub_coverage

PROGRAM = """
import torch.nn.functional as F
from torch import nn
import torch as th

nn.Linear(2, 2)
F.relu(th.zeros(2))
th.ccol_indices_copy(x)
th.manual_seed(0), th.no_grad(), th.is_tensor(x), x.relu(), zeros(2)
"""


def test_only_calls_that_give_tensors_or_layers_count(tmp_path, capsys):
    (tmp_path / "model.py").write_text(PROGRAM)
    (tmp_path / "broken.py").write_text("def (")
    assert stub_coverage.main([str(tmp_path)]) == 1
    output = capsys.readouterr()
    assert "3 of 4 calls have a signature: 75.00%" in output.out
    assert "1 torch.ccol_indices_copy" in output.out
    assert "broken.py: skipped" in output.err
    assert stub_coverage.main([str(tmp_path), "--at-least", "75"]) == 0


def test_a_missing_folder_is_named(tmp_path, capsys):
    with pytest.raises(SystemExit):
        stub_coverage.main([str(tmp_path / "absent")])
    assert "absent: not a folder" in capsys.readouterr().err
