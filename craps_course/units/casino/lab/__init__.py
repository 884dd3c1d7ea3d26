"""Races betting strategies against each other on a student's engine."""
