"""Marking by hand: written questions, their rubrics, the markers' pages and their marks files."""
