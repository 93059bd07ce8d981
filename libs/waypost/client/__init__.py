"""The calling side of the SDK."""
