"""A real mesh for an author's own tests. Installing Waypost gives pytest the fixture `mesh`."""

from waypost.testing.crashes import Crash
from waypost.testing.mesh import Mesh
from waypost.testing.stubs import Stub

__all__ = ["Crash", "Mesh", "Stub"]
