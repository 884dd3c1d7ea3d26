"""The Monopoly table: the board, and the controls that fit each question."""

from collections.abc import Callable
from functools import partial

import ipywidgets as widgets

from craps_course.errors import CourseError
from craps_course.harness import Run
from craps_course.play.blockers import Blocker, unwritten
from craps_course.play.replay import Said
from craps_course.play.tables import Table
from craps_course.ui.dashboard import panels
from craps_course.ui.dashboard.controls import Choice, Controls, button
from craps_course.ui.dashboard.frame import show_if, styled, stylesheet
from craps_course.ui.dashboard.pace import Pace
from craps_course.ui.dashboard.page import on_own_page
from craps_course.units.monopoly import UNIT
from craps_course.units.monopoly.play.autoplay import decide
from craps_course.units.monopoly.play.blockers import blocker_of
from craps_course.units.monopoly.play.record import Question
from craps_course.units.monopoly.play.scene import Scene
from craps_course.units.monopoly.play.sitting import Sitting
from craps_course.units.monopoly.play.tables import FULL
from craps_course.units.monopoly.view import board, words
from craps_course.units.monopoly.view.saves import Saves
from craps_course.units.monopoly.view.seating import Seating
from craps_course.workbook import Work

DRAWING = ("init_ui", "update_ui")


class Dashboard:
    def __init__(self, table: Table, load: Callable[[], Work], seed: int | None) -> None:
        self.table, self._load = table, load
        others = ("computer", "computer") if table is FULL else ("person",)
        self.seating = Seating(("person", *others), seed)
        self.sitting = Sitting(table, load(), self.seating.record())
        self.is_seating = table is FULL or table.name == "board"
        self.controls, self.pace = Controls(), Pace(self._step)
        self.saves = Saves(self.sitting, self._resumed)
        self.picture, self.status, self.notice, self.log, self.output = (
            widgets.HTML() for _ in range(5)
        )
        self.building = widgets.Dropdown(description="Give up")
        self.building.observe(lambda _: self._draw_board(), "index")
        self.switch = button("My drawing", self._switch_drawing, "ct-tool", "Use your init_ui")
        self._on_screen = self.sitting.scene
        self.widget = self._lay_out()
        self.show()

    def _lay_out(self) -> widgets.Widget:
        css = stylesheet("craps_course.ui.dashboard", "frame.css") + stylesheet(
            __package__, "dashboard.css"
        )
        reload = button("Reload code", self.reload, "ct-tool", "Play again with your latest code")
        tools = [
            button("Undo", self.undo, "ct-tool", "Go back to before your last move"),
            button("New game", partial(self._seat, True), "ct-tool", "Choose the players"),
            styled(reload, "ct-code"),
            *((*self.saves.buttons, self.switch) if self.table is FULL else ()),
            self.pace.widget,
        ]
        side = [
            self.status,
            self.controls.widget,
            styled(self.building, "mp-give"),
            self.saves.message,
            self.notice,
            self.seating.widget,
            styled(self.log, "ct-grows"),
            styled(styled(self.output, "mp-printed"), "ct-code"),
            styled(widgets.HBox(tools), "ct-tools"),
        ]
        style = styled(widgets.HTML(f"<style>{css}</style>"), "ct-style")
        columns = [
            style,
            styled(self.picture, "mp-left-side"),
            styled(widgets.VBox(side), "ct-side"),
        ]
        return styled(styled(widgets.HBox(columns), "ct-table"), "mp-table")

    def show(self, lead: str = "") -> None:
        """Redraw everything, and let the computer play if it is its move."""
        scene, blocker = self.sitting.scene, self._blocker()
        seating = self.is_seating and blocker is None
        question = self._offer(scene, blocker)
        self.status.value = panels.status(lead or ("" if seating else scene.news), question)
        shown = blocker or self._drawing_blocker()
        self.notice.value = panels.blocker(shown, links=not on_own_page()) if shown else ""
        show_if(self.seating.widget, seating)
        self.log.value = "" if seating else words.log(scene)
        printed = scene.printed and not (seating or shown)
        self.output.value = panels.output([Said(scene.printed)]) if printed else ""
        self._draw_board()
        if self.sitting.computer_to_move and not (seating or blocker):
            self.pace.start()
        else:
            self.pace.stop()

    def undo(self) -> None:
        self.is_seating = False
        self._moved("Undone." if self.sitting.undo() else "There is nothing to undo.")

    def reload(self) -> None:
        try:
            self.sitting.work = self._load()
        except (CourseError, OSError) as error:
            self.show(f"Your code could not be read. {error}")
            return
        self.sitting.refresh()
        lost = self.sitting.moves_left_out
        self.show(f"Reloaded. The last {lost} moves no longer fit." if lost else "Reloaded.")

    def _blocker(self) -> Blocker | None:
        work, failure = self.sitting.work, self.sitting.scene.failure
        missing = unwritten(UNIT, work, self.table.needs)
        return missing or (blocker_of(work, failure) if failure and not self.is_seating else None)

    def _drawing_blocker(self) -> Blocker | None:
        work, drawing = self.sitting.work, self.sitting.scene.drawing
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
        sitting, question = self.sitting, scene.question
        offer = partial(self.controls.offer, placeholder="", takes_text=False)
        undo, new = Choice("Step back", self.undo), Choice("New game", partial(self._seat, True))
        self._list_buildings(None if blocker or self.is_seating else question)
        if blocker:
            offer(Choice("Look again", self.reload), undo)
            return blocker.title
        if self.is_seating:
            back = Choice("Back", partial(self._seat, False))
            offer(Choice("Start game", self._start), back, placeholder="Enter")
            return "Who is playing?"
        if question is None:
            offer(new, undo)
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
            second, hint = (
                Choice(no, partial(self._act, partial(self.sitting.answer, "n"))),
                "y or n",
            )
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

    def _act(self, action: Callable[[], object], lead: str = "") -> None:
        action()
        self._moved(lead)

    def _moved(self, lead: str) -> None:
        self.controls.take()
        self.saves.message.value = ""
        self.show(lead)

    def _step(self) -> bool:
        self.sitting.advance(all_the_way=self.pace.instant)
        self.show()
        return self.sitting.computer_to_move

    def _seat(self, is_seating: bool) -> None:
        self.is_seating = is_seating
        self.show()

    def _start(self) -> None:
        try:
            record = self.seating.record()
        except CourseError as error:
            self.show(str(error))
            return
        self.is_seating = False
        self._act(partial(self.sitting.begin, record), f"A new game, with seed {record.seed}.")

    def _resumed(self, news: str) -> None:
        self.is_seating = False
        self.show(news)

    def _switch_drawing(self) -> None:
        self.sitting.drawn = not self.sitting.drawn
        self.switch.description = "Our board" if self.sitting.drawn else "My drawing"
        self.sitting.refresh()
        self.show()
