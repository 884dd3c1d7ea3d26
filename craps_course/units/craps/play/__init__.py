"""A sitting of craps without widgets: what the student's program has made of it."""
