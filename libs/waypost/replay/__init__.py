"""Past tasks, run again on a local candidate with the mesh played from their record."""
