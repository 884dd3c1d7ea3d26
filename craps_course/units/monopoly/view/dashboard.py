"""The Monopoly table: the board, and the controls that fit each question."""

from collections.abc import Callable
from functools import partial

import ipywidgets as widgets

from craps_course.harness import Run
from craps_course.play.blockers import Blocker, unwritten
from craps_course.play.replay import Said
from craps_course.play.tables import Table
from craps_course.ui.dashboard import panels
from craps_course.ui.dashboard.controls import Choice, button
from craps_course.ui.dashboard.frame import Frame, Status, show_if, styled, stylesheet
from craps_course.ui.dashboard.markup import Panel
from craps_course.units.monopoly import UNIT
from craps_course.units.monopoly.play.autoplay import decide
from craps_course.units.monopoly.play.blockers import blocker_of
from craps_course.units.monopoly.play.record import Question, Record
from craps_course.units.monopoly.play.scene import Scene
from craps_course.units.monopoly.play.sitting import Sitting
from craps_course.units.monopoly.play.tables import FULL
from craps_course.units.monopoly.view import board, side_panels, words
from craps_course.units.monopoly.view.saves import Saves
from craps_course.units.monopoly.view.seating import Seating
from craps_course.workbook import Work

DRAWING = ("init_ui", "update_ui")


class Dashboard(Frame):
    NEW_SITTING = "New game"

    def __init__(self, table: Table, load: Callable[[], Work], seed: int | None) -> None:
        super().__init__(UNIT, load, seed)
        others = ("computer", "computer") if table is FULL else ("person",)
        self.table, self.seating = table, Seating(("person", *others), self.seed_box)
        self.sitting = Sitting(table, self.work, Record(self.seating.seats(), self.seed))
        self.is_seating = table is FULL or table.name == "board"
        self.saves = Saves(self.sitting, self._resumed)
        self.picture, self.log = Panel(), styled(Panel(), "ct-grows")
        self.output = styled(Panel(), "mp-printed", "ct-code")
        self.building = styled(widgets.Dropdown(description="Give up"), "mp-give")
        self.building.observe(lambda _: self._draw_board(), "index")
        self.switch = button("My drawing", self._switch_drawing, "ct-tool", "Use your init_ui")
        self._on_screen = self.sitting.scene
        self.widget = self._lay_out()
        self.show()

    def _lay_out(self) -> widgets.Widget:
        tools = (*self.saves.buttons, self.switch) if self.table is FULL else ()
        side = [self.status, self.controls.widget, self.building, self.saves.message, self.notice]
        side += [self.seating.widget, self.log, self.output, self.toolbar(*tools, self.pace.widget)]
        css = stylesheet(__package__, "dashboard.css")
        return styled(self.columns(css, [self.picture], side), "mp-table")

    def new_sitting(self) -> None:
        """Ask who is playing. The form's Start game begins the sitting."""
        self._seat(True)

    def use_seed(self, seed: int) -> None:
        """The box is on the form for the next game, so it does not show this game's seed."""
        self.seed, self.seed_box.placeholder = seed, "any dice"

    def start(self, seed: int) -> str:
        self.sitting.begin(Record(self.seating.seats(), seed))
        self.is_seating, self.saves.message.value = False, ""
        return f"A new game, with seed {seed}."

    def take_back(self) -> bool:
        """New game has only opened the form so far, so closing it is all there is to undo."""
        was_interrupted = self.is_seating and bool(self.sitting.scene.record.moves)
        self.is_seating, self.saves.message.value = False, ""
        return was_interrupted or self.sitting.undo()

    def pause(self) -> None:
        self.sitting.pause()

    def repeat_moves(self) -> tuple[int, int]:
        self.sitting.work = self.work
        self.sitting.refresh()
        fitted = len(self.sitting.scene.record.moves)
        return fitted, fitted + self.sitting.moves_left_out

    def update(self) -> Status:
        """Also lets the computer play, if it is its move."""
        scene, blocker = self.sitting.scene, self._blocker()
        seating = self.is_seating and blocker is None
        question, shown = self._offer(scene, blocker), blocker or self._drawing_blocker()
        show_if(self.seating.widget, seating)
        self.log.value = "" if seating else side_panels.log(scene)
        printed = scene.printed and not (seating or shown)
        self.output.value = panels.output([Said(scene.printed)]) if printed else ""
        self._draw_board()
        if self.sitting.computer_to_move and not (seating or blocker):
            self.pace.start()
        else:
            self.pace.stop()
        return Status("" if seating else scene.news, question, shown)

    def _blocker(self) -> Blocker | None:
        work, failure = self.work, self.sitting.scene.failure
        missing = unwritten(UNIT, work, self.table.needs)
        return missing or (blocker_of(work, failure) if failure and not self.is_seating else None)

    def _drawing_blocker(self) -> Blocker | None:
        work, drawing = self.work, self.sitting.scene.drawing
        if isinstance(drawing, Run):
            return unwritten(UNIT, work, DRAWING) or blocker_of(work, drawing)
        return None

    def _draw_board(self) -> None:
        scene = self.sitting.scene
        if scene.drawing and isinstance(scene.drawing, str):
            self.picture.value = board.own_drawing(scene.drawing, scene.position)
        else:
            self.picture.value = board.board(
                self.table, scene, self._on_screen, self.building.value
            )
        self._on_screen = scene

    def _offer(self, scene: Scene, blocker: Blocker | None) -> str:
        """Set the controls, and return the question that they answer."""
        sitting, question, offer = self.sitting, scene.question, self.controls.offer
        self._list_buildings(None if blocker or self.is_seating else question)
        if blocker:
            offer(self.look_again, self.step_back)
            return blocker.title
        if self.is_seating:
            back = Choice("Back", partial(self._seat, False))
            offer(Choice("Start game", super().new_sitting), back, placeholder="Enter")
            return "Who is playing?"
        if question is None:
            offer(Choice(self.NEW_SITTING, self.new_sitting), self.step_back)
            return words.ending(scene)
        auto = Choice("Auto-play", partial(self._act, sitting.play_for_everyone))
        if sitting.computer_to_move:
            skip = partial(self._act, partial(sitting.advance, all_the_way=True))
            offer(Choice("Skip ahead", skip), Choice("Pause", partial(self._act, sitting.pause)))
        elif sitting.paused:
            offer(Choice("Go on", partial(self._act, sitting.go_on)), auto)
        elif question.kind == "roll":
            offer(Choice("Roll", partial(self._act, sitting.answer)), auto, placeholder="Enter")
        else:
            self._offer_answers(question)
        return words.asking(question, scene.position)

    def _offer_answers(self, question: Question) -> None:
        if question.kind == "give":
            first = Choice("Give it up", lambda: self._answer(str(self.building.value)))
            second, hint = Choice("Another", self._next_building), "tile no."
        else:
            yes, no = ("Yes", "No") if question.kind == "other" else (question.kind.title(), "Pass")
            first = Choice(yes, partial(self._answer, "y"))
            refuse = partial(self._act, partial(self.sitting.answer, "n"))
            second, hint = Choice(no, refuse), "y or n"
        self.controls.offer(first, second, hint, takes_text=True)

    def _list_buildings(self, question: Question | None) -> None:
        position, held = self.sitting.scene.position, {}
        if question and question.kind == "give" and not self.sitting.computer_to_move:
            held = position.holdings(question.player)
        with self.building.hold_sync():
            self.building.options = [
                (f"{tile} {plot.short}: value {plot.value}, rent {plot.rent}", tile)
                for tile, plot in held.items()
            ]
            self.building.value = int(decide(question, position)) if question and held else None
        show_if(self.building, bool(held))

    def _next_building(self) -> None:
        if self.building.options:
            self.building.index = (self.building.index + 1) % len(self.building.options)

    def _answer(self, usual: str) -> None:
        asked, typed = self.sitting.scene.question, self.controls.take()
        self.sitting.answer(typed or usual)
        scene = self.sitting.scene
        again = scene.question == asked and not scene.news
        self._moved(f"Your code did not take {typed or usual!r:.42}." if again else "")

    def _act(self, action: Callable[[], object]) -> None:
        action()
        self._moved("")

    def _moved(self, lead: str) -> None:
        self.controls.take()
        self.saves.message.value = ""
        self.show(lead)

    def auto_step(self) -> bool:
        self.sitting.advance(all_the_way=self.pace.instant)
        self.show()
        return self.sitting.computer_to_move

    def _seat(self, is_seating: bool) -> None:
        self.is_seating = is_seating
        self.show()

    def _resumed(self, news: str) -> None:
        self.is_seating = False
        self.show(news)

    def _switch_drawing(self) -> None:
        self.sitting.drawn = not self.sitting.drawn
        self.switch.description = "Our board" if self.sitting.drawn else "My drawing"
        self.sitting.refresh()
        self.show()
