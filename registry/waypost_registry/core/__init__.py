"""What the registry does. A door sees only `mesh.Mesh`."""
