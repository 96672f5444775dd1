"""Domains for tensor values, checked by mypy."""
