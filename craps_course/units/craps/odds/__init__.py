"""A student's rules as tables: the exact odds of them, and many quick games by them."""
