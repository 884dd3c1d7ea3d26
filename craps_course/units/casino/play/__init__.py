"""A casino table run by a student's engine, with no widgets: seats, bankrolls, moves and edges."""
