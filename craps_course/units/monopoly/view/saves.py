"""Save and Resume. The browser handles the files, so we overwrite none and need no server."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from craps_course.errors import CourseError
from craps_course.ui.dashboard.controls import button
from craps_course.ui.dashboard.frame import styled
from craps_course.ui.dashboard.markup import Panel, html
from craps_course.ui.dashboard.panels import card, div
from craps_course.ui.download import download_link
from craps_course.units.monopoly.play.sitting import Sitting

_DIFFERENT = (
    "Your code has changed since this game was saved, and its moves now lead somewhere else. "
    "The file is untouched, and Undo brings back the game that was on the table."
)


class Saves:
    def __init__(self, sitting: Sitting, resumed: Callable[[str], None]) -> None:
        self._sitting, self._resumed = sitting, resumed
        self.message = styled(Panel(), "mp-message")
        self.upload = widgets.FileUpload(
            accept=".json", description="Resume", icon="", tooltip="Open a saved game"
        )
        self.upload.observe(self._on_upload, "value")
        save = button("Save", self.save, "ct-tool", "Download this game as a file")
        self.buttons = (save, styled(self.upload, "ct-tool", "mp-resume"))

    def save(self) -> None:
        scene = self._sitting.scene
        if not scene.position.players:
            self._tell("Nothing was saved.", "There is no game on the table yet.", "ct-note")
            return
        name = f"monopoly-{scene.record.seed}"[:30] + f"-turn-{scene.turn}.json"
        link = download_link(name, self._sitting.save(), "application/json")
        self._tell(f"Saved at turn {scene.turn}", "If no download started, use " + link)

    def resume(self, data: bytes, name: str) -> None:
        try:
            faithful = self._sitting.resume(data, name)
        except CourseError as error:
            self._tell("Not resumed. Your game is as it was.", str(error), "ct-blocker")
            return
        self.message.value = ""
        if not faithful and self._sitting.scene.failure is None:
            self._tell("This is not the position that was saved.", _DIFFERENT, "ct-note")
        self._resumed(f"Resumed at turn {self._sitting.scene.turn}. Undo goes back.")

    def _on_upload(self, change: dict[str, Any]) -> None:
        for file in change["new"]:
            self.resume(bytes(file["content"]), file["name"][:80])
            # Emptied, so that choosing the same file again counts as a change.
            self.upload.value = ()

    def _tell(self, title: str, words: str, style: str = "") -> None:
        self.message.value = html('<div role="alert">{}</div>', card(title, div("", words), style))
