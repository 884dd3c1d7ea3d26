"""Runs a student's blackjack functions on set cases, and says what went wrong."""
