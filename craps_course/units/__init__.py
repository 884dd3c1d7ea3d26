"""One package for each game. Its `UNIT` is all that the rest of the course knows of it."""
