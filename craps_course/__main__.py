"""`python -m craps_course` is the same as `craps-course`."""

import sys

from craps_course.cli import main

if __name__ == "__main__":
    sys.exit(main())
