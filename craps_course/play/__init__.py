"""Plays any game without widgets: replaying a sitting, its transcript, and the terminal."""
