"""What a student's kernel runs that needs the catalogue: lessons' commands, and a game's page."""
