"""Small changes to a program, from which puzzles, questions and tests of the tests are made."""
