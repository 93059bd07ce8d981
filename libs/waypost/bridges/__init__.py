"""Outside servers as agents of the mesh, on the SDK's public names."""
