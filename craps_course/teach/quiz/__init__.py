"""`craps-course quiz`: a paper for each student on their own code, and the key."""
