"""Quiz questions made from a program, and the small changes that puzzles and mutants share.

A question goes through these modules in turn: `cases`, `listing`, `examples`, `forms`, `paper`.
"""
