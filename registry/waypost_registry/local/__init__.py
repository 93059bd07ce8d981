"""The mesh that `waypost up` runs on one machine."""
