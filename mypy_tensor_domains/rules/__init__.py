"""What a signature cannot say. A stub names a rule as `@rule("file.function")`."""
