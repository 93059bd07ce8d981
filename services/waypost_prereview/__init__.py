"""Reads business licences, ID cards, invoices and receipts, and checks an application's papers."""
