"""Plays a student's Monopoly a move at a time, with no widgets."""
