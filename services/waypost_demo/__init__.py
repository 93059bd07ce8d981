"""`waypost demo`: the whole story, on a mesh of its own."""

from waypost import Error


def demo() -> None:
    """Take an application from scans to a finished form, and pay a refund once."""
    try:
        from waypost_demo.story import tell
    except ImportError as error:
        raise Error(
            "not_installed",
            f"The demo needs {error.name}. In the Waypost checkout, run: pip install '.[all]'",
        ) from None
    tell()
