"""The `mypy-tensor-domains` command."""
