"""The casino dashboard."""

from craps_course.checking import View
from craps_course.ui.dashboard.frame import opener
from craps_course.units.casino.play.tables import TABLES
from craps_course.units.casino.play.terminal import play_in_terminal
from craps_course.units.casino.view.dashboard import Dashboard

VIEW = View(opener(Dashboard, TABLES), play_in_terminal)
