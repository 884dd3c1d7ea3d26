"""The blackjack tables: the felt, and the buttons that fit each question."""

from collections import deque
from collections.abc import Callable
from functools import partial

import ipywidgets as widgets

from craps_course.errors import CourseError
from craps_course.play.blockers import Blocker, unwritten
from craps_course.play.replay import Replay
from craps_course.play.tables import Table, find_table
from craps_course.ui.dashboard import panels
from craps_course.ui.dashboard.controls import Choice, button
from craps_course.ui.dashboard.frame import SITTINGS_KEPT, Kept, show_if, styled, stylesheet
from craps_course.ui.dashboard.markup import Panel
from craps_course.ui.dashboard.replay_frame import ReplayFrame
from craps_course.units.blackjack import UNIT
from craps_course.units.blackjack.play.autoplay import USUAL_BET, next_answer, usual_bet
from craps_course.units.blackjack.play.scene import Scene
from craps_course.units.blackjack.play.table_runner import OPENING, TableRunner
from craps_course.units.blackjack.play.tables import NEW_GAME, TABLES, has_seats
from craps_course.units.blackjack.view import felt, side_panels
from craps_course.units.blackjack.view.seating import Seating
from craps_course.workbook import Work

CHIPS = (5, 25, 100)
NEWS_LENGTH = 135
"""About what fits above the buttons. The felt shows the rest."""
INSTANT_MOVES = 10
LONGEST_AUTO_PLAY = 1000
"""Each move reruns all before it, so automatic play must stop somewhere."""
OTHER_TABLE: dict[str | None, str] = {"casino": "duel", "duel": "casino"}


class Dashboard(ReplayFrame[Scene]):
    def __init__(self, table: Table, load: Callable[[], Work], seed: int | None) -> None:
        super().__init__(UNIT, load, seed)
        self.table, self.seating = table, Seating()
        self.cloth, self.chart = Panel(), Panel()
        self._last_bets: dict[str, int] = {}
        self._set_aside: tuple[Replay[Scene] | Blocker, int, Work] | None = None
        self._earlier_aside: deque[Kept] = deque(maxlen=SITTINGS_KEPT)
        self.third = styled(button("", self._press_third, "ct-second"), "bj-third")
        self.controls.widget.children += (self.third,)
        chips = [self.controls.chip(str(value), value, "bj-chip") for value in CHIPS]
        self.chips = styled(widgets.HBox(chips), "bj-rack")
        self.auto = button("Auto-play", self._toggle_auto, "ct-tool", "Let the table play for you")
        self.switch = button("", self._change_table, "ct-tool", "Your sitting here is kept")
        self.own = widgets.Checkbox(description="My drawing", indent=False)
        self.own.observe(lambda _: self.show(), "value")
        tools = widgets.HBox([self.auto, self.pace.widget, self.switch])
        views = styled(tools, "ct-tools", "bj-views")
        table_top = styled(widgets.VBox([self.cloth, self.seating.widget, self.chips]), "bj-felt")
        css = stylesheet(__package__, "dashboard.css")
        self.widget = self.lay_out(css, [table_top], [views, self.chart], [self.own])
        self.widget.add_class("bj-table")
        show_if(self.switch, table.name in OTHER_TABLE)
        self.new_sitting()

    @property
    def scene(self) -> Scene:
        return self.sitting.now.state if isinstance(self.sitting, Replay) else Scene()

    def begin(self, seed: int) -> Replay[Scene] | Blocker:
        self.pace.stop()
        if blocker := unwritten(UNIT, self.work, self.table.needs):
            return blocker
        runner = TableRunner(self.work.program, self.table, seed)
        return Replay(runner, OPENING, Scene(), lambda *_: runner.scene, seed)

    def _change_table(self) -> None:
        self.pace.stop()
        kept, self._set_aside = self._set_aside, (self.sitting, self.seed, self.work)
        self.earlier, self._earlier_aside = self._earlier_aside, self.earlier
        self.table = find_table(TABLES, OTHER_TABLE[self.table.name])
        if kept is None or kept[2] != self.work:
            self.sitting = self.begin(self.seed)
        else:
            self.sitting, seed, _ = kept
            self.use_seed(seed)
        self.show()

    def ask(self, sitting: Replay[Scene]) -> str:
        scene, seat = self.scene, self.scene.player
        prompt = sitting.question.prompt.strip()[-120:] if sitting.question else ""
        if scene.asking == "seats":
            sit = Choice("Sit down", self._sit_down)
            self._offer(sit, self.clear, "Or type here")
            return prompt if len(sitting.moments) > 1 else "Choose the players, then sit down."
        if scene.asking == "bet":
            usual = usual_bet(seat, self._last_bets.get(seat.name if seat else "", USUAL_BET))
            everything = self._choice("All in", str(seat.balance if seat else usual))
            self._offer(self._default("Place bet", str(usual)), everything, f"{usual} chips")
        elif scene.asking == "action":
            letters = "h, s or d" if scene.can_double else "h or s"
            self._offer(self._default("Hit", "hit"), self._choice("Stand", "stand"), letters)
            prompt = f"{seat.name} has {seat.hand.score}. {prompt}" if seat else prompt
        elif scene.asking == "again":
            self._offer(self._default("Next round", "yes"), self._choice("Leave", "no"), "yes")
        else:
            first, *rest = self.table.moves
            second = self._choice(rest[0], rest[0]) if rest else self.step_back
            self._offer(self._default(first, first), second, self.table.placeholder)
            return self.table.caption or ("Hit or stay?" if scene.in_duel else "Press New Game.")
        return prompt or "Your program is waiting for an answer."

    def _offer(self, first: Choice, second: Choice, placeholder: str) -> None:
        self.controls.offer(first, second, placeholder, takes_text=True)

    def _default(self, label: str, answer: str) -> Choice:
        """Whatever is in the box goes to the program in its place."""
        return Choice(label, lambda: self._say(self.controls.box.value or answer))

    def _choice(self, label: str, answer: str) -> Choice:
        return Choice(label, partial(self._say, answer))

    def _press_third(self) -> None:
        if self.table.name == "duel":
            self._say(NEW_GAME)
        elif self.scene.can_double:
            self._say("double")
            # The button is about to be disabled, which would drop the keyboard's focus.
            self.controls.first.focus()

    def _say(self, *answers: str) -> None:
        self.pace.stop()
        seat = self.scene.player if self.scene.asking == "bet" else None
        for answer in answers:
            self._answer(answer)
        if seat and (placed := self._bet_of(seat.name)):
            self._last_bets[seat.name] = placed
        self.controls.take()
        self.show()

    def _answer(self, text: str) -> None:
        if isinstance(self.sitting, Replay):
            self.sitting.answer(text)

    def _bet_of(self, name: str) -> int:
        return next((seat.bet for seat in self.scene.seats if seat.name == name), 0)

    def _sit_down(self) -> None:
        if typed := self.controls.box.value:
            self._say(typed)
            return
        try:
            answers = self.seating.answers()
        except CourseError as error:
            self.say(str(error))
            return
        while isinstance(self.sitting, Replay) and self.sitting.undo():
            pass
        self._say(*answers)

    def _toggle_auto(self) -> None:
        if self.pace.running:
            self.pace.stop()
            self.show("Paused.")
            return
        if self.scene.asking == "seats":
            self._sit_down()
        if self._can_play_on:
            self.auto_step()

    def auto_step(self) -> bool:
        """Make one move for the humans, or several at instant speed. Says whether to go on."""
        lead = ""
        for _ in range(INSTANT_MOVES if self.pace.instant else 1):
            if not self._can_play_on:
                break
            if (answer := next_answer(self.table, self.scene, self.work)) is None:
                lead = "Auto-play stopped, because my_bot gave no allowed action."
                break
            self._answer(answer)
        if isinstance(self.sitting, Replay) and len(self.sitting.moments) > LONGEST_AUTO_PLAY:
            lead = f"Auto-play stops after {LONGEST_AUTO_PLAY:,} moves."
        going = self._can_play_on and not lead
        (self.pace.start if going else self.pace.stop)()
        self.show(lead)
        return going

    @property
    def _can_play_on(self) -> bool:
        return (
            isinstance(self.sitting, Replay)
            and self.sitting.question is not None
            and self.scene.asking != "seats"
        )

    def news(self, sitting: Replay[Scene]) -> str:
        if _was_refused(sitting):
            return "Your program did not take that answer."
        sentences = list(filter(None, self.scene.news))
        while len(sentences) > 1 and len(" ".join(sentences)) > NEWS_LENGTH:
            del sentences[0]
        return " ".join(sentences)

    def remark(self, sitting: Replay[Scene]) -> str:
        if not self.scene.printed_down_card:
            return ""
        sentence = "Your program printed the down card before it was turned over."
        return panels.note("A peek", sentence, "The table shows ?? in its place.", None, None)

    def draw(self, blocker: Blocker | None) -> None:
        scene, table, duel = self.scene, self.table, self.table.name == "duel"
        seating = scene.asking == "seats" and self._asks
        if seating:
            self.cloth.value = felt.welcome()
        elif self.own.value and scene.picture and not scene.statistics:
            self.cloth.value = side_panels.own_drawing(self.work, scene)
        else:
            self.cloth.value = felt.layout(table, scene)
        self.chart.value = side_panels.chart(table, scene)
        self.third.description = NEW_GAME if duel else "Double Down"
        self.third.disabled = not (self._asks and (duel or scene.can_double))
        self.switch.description = f"{OTHER_TABLE.get(table.name)} table".capitalize()
        self.auto.description = "Pause" if self.pace.running else "Auto-play"
        resting = duel and self._asks and not scene.in_duel
        (self.widget.add_class if resting else self.widget.remove_class)("bj-resting")
        said = self.sitting.now.transcript if isinstance(self.sitting, Replay) else ()
        show_if(self.output, any(piece.text and not piece.typed for piece in said))
        show_if(self.seating.widget, seating)
        show_if(self.chips, scene.asking == "bet")
        show_if(self.own, has_seats(table) and table.name != "deal")
        show_if(self.third, duel or table.name in ("casino", "round", "turns"))
        show_if(self.controls.box, has_seats(table) or bool(table.placeholder))

    @property
    def _asks(self) -> bool:
        return isinstance(self.sitting, Replay) and self.sitting.question is not None


def _was_refused(sitting: Replay[Scene]) -> bool:
    """Whether the last answer left the game where it was, asking the same player the same thing."""
    if len(sitting.moments) == 1 or sitting.question is None:
        return False
    before, now = sitting.moments[-2].state, sitting.now.state
    if now.asking != before.asking or now.asking == "move":
        return False
    if now.asking == "seats":
        return sitting.asks_again
    return (
        now.balances == before.balances and not now.dealt and now.current in (before.current, None)
    )
