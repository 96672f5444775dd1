"""`python -m mypy_tensor_domains`."""

import sys

from mypy_tensor_domains.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
