"""The tools of the casino lesson on edges and strategies."""

from craps_course.labs.casino.experiments import edge_table, race

__all__ = ["edge_table", "race"]
