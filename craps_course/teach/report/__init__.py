"""`report.html`: what a class got wrong, what to teach again, and what needs a person."""
