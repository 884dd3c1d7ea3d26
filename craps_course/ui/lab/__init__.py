"""The parts that the experiment lessons of all units share."""
