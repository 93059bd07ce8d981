"""Consul, in both directions: the mesh is listed there, and services tagged there join it."""
