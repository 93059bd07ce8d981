"""`waypost demo`: the whole story, on a mesh of its own."""

import importlib.util

from waypost import Error


def demo() -> None:
    """Take an application from scans to a finished form, and pay a refund once."""
    try:
        if not importlib.util.find_spec("onnxruntime"):
            raise ImportError(name="ONNX Runtime, which has no build for Python 3.15 yet")
        from waypost_demo.story import tell
    except ImportError as error:
        raise Error(
            "not_installed",
            f"The demo needs {error.name}. "
            "In the Waypost checkout, run `make demo` or, under Python 3.14: pip install '.[all]'",
        ) from None
    tell()
