"""Runs a student's casino engine on set cases, and says what went wrong."""
