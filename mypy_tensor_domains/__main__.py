"""`python -m mypy_tensor_domains`."""

import os
import sys

if __name__ == "__main__":
    # `-m` puts the working directory first on the path, where a checked project's `json.py` or
    # `random.py` would be run in place of the standard library's.
    if sys.path[0] == os.getcwd():
        sys.path.append(sys.path.pop(0))

    from mypy_tensor_domains.cli.main import main

    sys.exit(main())
