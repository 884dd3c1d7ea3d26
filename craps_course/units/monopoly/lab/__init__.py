"""The tools of the Monopoly experiment."""

from craps_course.units.monopoly.lab.experiments import (
    count_landings,
    heat_map,
    payback,
    tournament,
)

__all__ = ["count_landings", "heat_map", "payback", "tournament"]
