"""The craps dashboard."""

from craps_course.checking import View
from craps_course.ui.dashboard.frame import opener
from craps_course.units.craps.play.tables import TABLES
from craps_course.units.craps.play.terminal import play_in_terminal
from craps_course.units.craps.view.dashboard import Dashboard
from craps_course.units.craps.view.projector import Projector

VIEW = View(opener(Dashboard, TABLES), play_in_terminal, opener(Projector, TABLES))
