"""What the experiment lessons import: a package for each unit, and the parts they share."""
