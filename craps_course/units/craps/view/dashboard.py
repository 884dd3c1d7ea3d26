"""The craps table: the felt, the chips, and the controls that fit each question."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import ipywidgets as widgets

from craps_course.play.blockers import Blocker, unwritten
from craps_course.play.replay import Replay
from craps_course.play.tables import Table
from craps_course.ui.dashboard import panels
from craps_course.ui.dashboard.controls import Choice
from craps_course.ui.dashboard.frame import styled, stylesheet
from craps_course.ui.dashboard.markup import Panel
from craps_course.ui.dashboard.replay_frame import ReplayFrame
from craps_course.units.craps import UNIT
from craps_course.units.craps.play.scene import Observer, Scene, whole_number
from craps_course.units.craps.play.tables import has_money, plays_games
from craps_course.units.craps.play.throws import TOTALS
from craps_course.units.craps.rules import faces
from craps_course.units.craps.view import felt, side_panels, words
from craps_course.workbook import Work

AUTO_ROLLS = 100
AMOUNTS = {"balance": "Sit down", "wager": "Place bet", "amount": "Add it"}
"""The questions that want dollars, and the button that answers each."""
YES_OR_NO = {"continue": ("Play again", "Stop"), "top_up": ("Add money", "No, play on")}


class Dashboard(ReplayFrame[Scene]):
    def __init__(self, table: Table, load: Callable[[], Work], seed: int | None) -> None:
        super().__init__(UNIT, load, seed)
        self.table = table
        self.top, self.line, self.history, self.chart = (Panel() for _ in range(4))
        chips = felt.CHIPS if has_money(table) else ()
        self.chips = [self.controls.chip(f"${value}", value, "ct-chip") for value in chips]
        self.loaded = widgets.Dropdown(
            options=[("fair", 0), *((str(total), total) for total in TOTALS)],
            description="Load dice",
            tooltip="Choose the total of the next roll",
        )
        self.controls.box.observe(lambda _: self._draw_wager(), "value")
        row = styled(widgets.HBox([self.history, *self.chips]), "ct-chip-row")
        cloth = styled(widgets.VBox([self.top, self.line, row]), "ct-felt")
        css = stylesheet(__package__, "dashboard.css")
        self.widget = self.lay_out(css, [cloth], [self.chart], [self.loaded])
        if table.name == "rules":
            # The rules are all that this student has written, so they get the whole side.
            self.chart.layout.display = self.calls.layout.display = "none"
        self.new_sitting()

    @property
    def state(self) -> Scene:
        return self.sitting.now.state if isinstance(self.sitting, Replay) else Scene()

    def begin(self, seed: int) -> Replay[Scene] | Blocker:
        if blocker := unwritten(UNIT, self.work, self.table.needs):
            return blocker
        observer = Observer(self.table, self.work, UNIT.names)
        if "roll_die" in self.table.needs and observer.die_is_fixed():
            advice = 'It needs to call randint. check("roll_die") will tell you more.'
            return Blocker("roll_die never asks for a random number.", advice)
        request = observer.request
        if self.script is not None:
            request = replace(self.script, watch=request.watch, trace=False)
        return Replay(observer.runner, request, Scene(), observer.follow, seed)

    def ask(self, sitting: Replay[Scene]) -> str:
        offer, auto = self.controls.offer, Choice("Auto-roll", self._auto_roll)
        question = self.state.question
        if sitting.question is None or question is None:
            offer(Choice("Roll", self._roll), auto, "Press Enter to roll")
            return "Roll the dice."
        usual = sitting.scripted_answer
        if question.role in AMOUNTS:
            usual = str(self._usual_amount()) if usual is None else usual
            first = Choice(AMOUNTS[question.role], partial(self._answer, usual))
            offer(first, self._beside_amount(), f"{usual}, or type an amount", takes_text=True)
        elif question.role in YES_OR_NO:
            choices = list(zip(YES_OR_NO[question.role], (question.yes, question.no), strict=True))
            if question.role == "top_up" and self.state.purse.balance:
                choices.reverse()
            (label, word), (other_label, other) = choices
            first = Choice(label, partial(self._answer, word))
            second = Choice(other_label, partial(self._say, other))
            offer(first, second, f"{word}, or type an answer", takes_text=True)
        elif question.role == "pause":
            go_on = Choice("Go on", partial(self._answer, question.yes))
            offer(go_on, auto, "Press Enter to go on", takes_text=True)
        else:
            send = partial(self._answer, usual or "")
            offer(Choice("Send", send), self.clear, usual or "Type your answer", takes_text=True)
        return sitting.question.prompt.strip()[-200:] or "Your program is waiting for an answer."

    def _usual_amount(self) -> int:
        if self.state.role != "wager":
            return 100
        balance, last = self.state.purse.balance, self.state.wager or 10
        return last if balance is None or balance < 1 else min(last, int(balance))

    def _beside_amount(self) -> Choice:
        balance = self.state.purse.balance
        if self.state.role == "wager" and balance is not None:
            return Choice("All in", partial(self._say, str(int(balance))))
        return self.clear

    def _answer(self, usual: str) -> None:
        self._say(self.controls.box.value or usual)

    def _say(self, text: str) -> None:
        if isinstance(self.sitting, Replay):
            self.sitting.answer(text)
        self.controls.take()
        self.show()

    def _roll(self) -> None:
        self._throw(1)
        self.show()

    def _auto_roll(self) -> None:
        """To the end of the game or, where each throw stands alone, a hundred times."""
        sitting, games = self.sitting, self.state.tally.games
        for _ in range(AUTO_ROLLS):
            question = self.state.question
            if isinstance(sitting, Replay) and question and question.role == "pause":
                sitting.answer(question.yes)
            # With money on the table the next question ends the game, so one run will do.
            self._throw(AUTO_ROLLS if has_money(self.table) or not plays_games(self.table) else 1)
            rolling = isinstance(sitting, Replay) and sitting.wants_dice
            one_by_one = rolling and self.state.new_throws == 1
            if self.state.tally.games > games or not (one_by_one or self.state.role == "pause"):
                break
        self.show()

    def _throw(self, rolls: int) -> None:
        if isinstance(self.sitting, Replay) and self.sitting.wants_dice:
            half_done = bool(self.state.tally.loose)
            loaded = faces(self.loaded.value) if self.loaded.value and not half_done else ()
            self.sitting.throw(2 * rolls - half_done, loaded)
            self.loaded.index = 0

    def news(self, sitting: Replay[Scene]) -> str:
        return words.news(self.state, self.table)

    def remark(self, sitting: Replay[Scene]) -> str:
        if (note := self.state.note) is not None:
            code = self.work.program.line(note.place)
            return panels.note("Referee's note", note.sentence, note.advice, note.place, code)
        return ""

    def draw(self, blocker: Blocker | None) -> None:
        state = self.state
        self.top.value = felt.layout(self.table, state, fresh=bool(state.new_throws))
        self._draw_wager()
        self.history.value = felt.history(state.tally.throws)
        for chip in self.chips:
            chip.disabled = state.role not in AMOUNTS
        if has_money(self.table):
            self.chart.value = side_panels.balance_card(state.purse.history)
        else:
            self.chart.value = side_panels.totals_card(state.tally.totals)

    def _draw_wager(self) -> None:
        state = self.state
        if not has_money(self.table):
            return
        if state.role == "wager":
            self.line.value = felt.pass_line(whole_number(self.controls.box.value))
        else:
            last = state.tally.throws[-1].verdict if state.new_throws else None
            rolling = isinstance(self.sitting, Replay) and self.sitting.wants_dice
            wager = state.wager if state.at_stake or last or rolling else None
            self.line.value = felt.pass_line(wager, last or "")
