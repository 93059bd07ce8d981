"""The Waypost registry: the catalogue, durable tasks, events and files, on PostgreSQL."""
