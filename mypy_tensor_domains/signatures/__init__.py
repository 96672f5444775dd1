"""Reads annotations and parameter lists into requirements and results."""
