"""Reads business licences, ID cards, invoices and receipts, and checks an application's papers."""

import importlib.util

from waypost import Error

if not importlib.util.find_spec("onnxruntime"):
    raise Error(
        "not_installed",
        "The prereview agent needs ONNX Runtime, which has no build for Python 3.15 yet. "
        "In the Waypost checkout, under Python 3.14, run: pip install '.[prereview]'",
    )
