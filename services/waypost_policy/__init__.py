"""Matches a business against support policies that are kept as data."""
