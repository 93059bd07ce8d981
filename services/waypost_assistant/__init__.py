"""Answers in conversation, with whatever the mesh offers its caller."""
