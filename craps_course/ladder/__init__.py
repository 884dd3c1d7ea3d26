"""Help past the written hints: outlines, puzzles, released answers, and borrowing them."""
