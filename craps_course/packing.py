"""Packs a unit for handing in."""

MANIFEST = "hand-in.json"
