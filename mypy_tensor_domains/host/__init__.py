"""All that touches mypy: hooks, error codes, settings, and cache and daemon bookkeeping."""
