"""The Monopoly dashboard."""

from craps_course.checking import View
from craps_course.ui.dashboard.frame import opener
from craps_course.units.monopoly.play.tables import TABLES
from craps_course.units.monopoly.play.terminal import play_in_terminal
from craps_course.units.monopoly.view.dashboard import Dashboard

VIEW = View(opener(Dashboard, TABLES), play_in_terminal)
