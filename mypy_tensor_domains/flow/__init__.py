"""The evaluator: an abstract interpreter over `ast` that runs no user code."""
