from waypost.testing.plugin import mesh as mesh
