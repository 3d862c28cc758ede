"""``python -m boardkit``: tools for designing match-3 levels."""

import sys

from ._designer.command import main

if __name__ == "__main__":
    sys.exit(main())
