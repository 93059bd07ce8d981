"""The prereview agent, with a PDF text layer that cannot be read, and no pictures at all."""

from waypost_prereview import pdf, pictures
from waypost_prereview.agent import agent


def broken(*_):
    raise RuntimeError


pdf.text = pictures.count = broken
__all__ = ["agent"]
