"""Gradescope: `bundle` builds the autograder's zip, and `autograder` is what runs inside it."""
