"""What is said of a model that cannot be had."""

import contextlib
import sys
from collections.abc import Iterator


@contextlib.contextmanager
def loading(name: str, remedy: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        sys.exit(f"{name} could not be downloaded or read ({type(error).__name__}). {remedy}")
