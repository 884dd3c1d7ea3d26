"""Plays a student's blackjack for the dashboard and the terminal. Nothing here knows a widget."""
