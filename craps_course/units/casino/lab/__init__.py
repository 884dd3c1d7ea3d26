"""The tools of the casino lesson on edges and strategies."""

from craps_course.units.casino.lab.experiments import edge_table, race

__all__ = ["edge_table", "race"]
