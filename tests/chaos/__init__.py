"""A mesh under load and real faults, and a checker that judges what came of it. See docs/chaos.md."""
