"""Prints application forms, and reports with tables and charts."""
