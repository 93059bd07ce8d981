"""PostgreSQL, encryption and the object store."""
