"""The casino dashboard. Python draws it as HTML; the browser patches that in and reports clicks."""

import re
from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from craps_course.errors import CourseError
from craps_course.play.seeds import new_seed, typed_seed
from craps_course.play.tables import Table
from craps_course.ui.dashboard import panels
from craps_course.ui.dashboard.frame import stylesheet
from craps_course.ui.dashboard.pace import Pace
from craps_course.units.casino.play.dealer import Dealer
from craps_course.units.casino.play.edges import ROLLS
from craps_course.units.casino.play.sitting import Bet, Join, Switch, Throw
from craps_course.units.casino.play.spots import HOPS, SPOTS, Spot
from craps_course.units.casino.play.tables import game_class, takes_bets
from craps_course.units.casino.view import felt, side_panels
from craps_course.workbook import Work

INSTANT_STEPS = 20
_NEXT_OVERRIDE = {None: False, False: True, True: None}
_LOADS = {"": "fair"} | {
    f"{high}{low}": f"{high + low}: {high} and {low}" for high, low in sorted(ROLLS, key=sum)
}


class Dashboard(anywidget.AnyWidget):
    _esm = stylesheet(__package__, "live_html.js")
    _css = stylesheet("craps_course.ui.dashboard", "frame.css") + stylesheet(
        __package__, "dashboard.css"
    )
    html = traitlets.Unicode().tag(sync=True)
    heard: Any = traitlets.Dict().tag(sync=True)
    """For each view in a browser, the number of its last action."""

    def __init__(self, table: Table, load: Callable[[], Work], seed: int | None) -> None:
        self._load, self._fixed_seed = load, seed
        self.dealer = Dealer(load(), self._seed(), table)
        self._pace, self._auto = Pace(self._step), False
        self._pid, self._chip, self._hop, self._loaded = 1, 5, HOPS[-2], ""
        self._drawn_at, self._draws = 0, 0
        super().__init__(html=self._page())
        self.widget = self
        self.on_msg(lambda _, message, _buffers: self.hear(**message))

    def hear(self, view: str, actions: list[tuple[int, str, str]]) -> None:
        """A browser repeats an action until it is heard, so each number counts only once."""
        with self.hold_sync():
            for number, do, value in actions:
                if number > self.heard.get(view, 0):
                    self.heard = self.heard | {view: number}
                    self.act(do, value)

    def act(self, do: str, value: str = "") -> None:
        """Carry out one control's action, and redraw."""
        if do not in ("auto", "speed", "chip", "seat"):
            self._auto = False
            self._pace.stop()
        try:
            if do in (*side_panels.LIMITS, *side_panels.SWITCHES, "max_odds"):
                self._change_rule(do, value)
            else:
                getattr(self, f"_on_{do}")(value)
        except (CourseError, OSError) as error:
            self.dealer.say(str(error))
        self.html = self._page()

    def _on_bet(self, spot_id: str) -> None:
        spot = next((each for each in self._spots() if each.id == spot_id), None)
        if spot and self.dealer.has(spot):
            self.dealer.play(Bet(self._pid, spot, self._chip))

    def _on_roll(self, _: str) -> None:
        if sitting := self.dealer.sitting:
            loaded, self._loaded = self._loaded, ""
            faces = (int(loaded[0]), int(loaded[1])) if loaded else sitting.next_dice()
            self.dealer.play(Throw(faces))

    def _on_switch(self, serial: str) -> None:
        for stack in self.dealer.scene.stacks:
            if str(stack.serial) == serial:
                self.dealer.play(Switch(stack.serial, _NEXT_OVERRIDE.get(stack.override)))

    def _on_chip(self, text: str) -> None:
        self._chip = _number(text, "A bet")

    def _on_seat(self, pid: str) -> None:
        self._pid = int(pid)

    def _on_join(self, name: str) -> None:
        if self.dealer.play(Join(name)):
            self._pid = len(self.dealer.scene.players)

    def _on_hop(self, spot_id: str) -> None:
        self._hop = next(each for each in HOPS if each.id == spot_id)

    def _on_load(self, faces: str) -> None:
        self._loaded = faces

    def _on_undo(self, _: str) -> None:
        self.dealer.undo()

    def _on_new(self, _: str) -> None:
        self.dealer.start_again(self._seed())

    def _on_seed(self, text: str) -> None:
        self._fixed_seed = typed_seed(text) if text.strip() else None
        self._on_new("")

    def _on_reload(self, _: str) -> None:
        self.dealer.reload(self._load())

    def _on_auto(self, _: str) -> None:
        self._auto = not self._auto and self._step()
        self._pace.start() if self._auto else self._pace.stop()

    def _on_leave(self, _: str) -> None:
        """The view has closed. Like any other move, that ends automatic play."""

    def _on_speed(self, speed: str) -> None:
        self._pace.widget.value = speed

    def _change_rule(self, name: str, text: str) -> None:
        if name in side_panels.LIMITS:
            value = _number(text, f"The {side_panels.LIMITS[name].lower()}")
        else:
            value = text == "1" if name in side_panels.SWITCHES else int(text)
        self.dealer.start_again(self._seed(), **{name: value})

    def _step(self) -> bool:
        steps = INSTANT_STEPS if self._pace.instant else 1
        self._auto = all(self.dealer.play_by_itself() for _ in range(steps))
        self.html = self._page()
        return self._auto

    def _seed(self) -> int:
        return new_seed() if self._fixed_seed is None else self._fixed_seed

    def _spots(self) -> list[Spot]:
        own = (each for each in self.dealer.engine.spots if each.custom)
        return [*SPOTS, *(each for each in own if each == self._hop or not each.faces)]

    def _page(self) -> str:
        dealer = self.dealer
        self._pid = min(self._pid, len(dealer.scene.players))
        side = self._side() if takes_bets(dealer.table) else ""
        # The count makes every page new, so a box holding rejected text is always put right.
        self._draws += 1
        return (
            f'<div class="cs-play" data-draw="{self._draws}"><div class="cs-frame">{self._felt()}'
            f"{side_panels.blocker(dealer)}</div>"
            f'<div class="cs-status" role="status">{panels.plain(dealer.said)}</div>'
            f"{self._controls()}</div>{side}"
        )

    def _side(self) -> str:
        dealer, scene = self.dealer, self.dealer.scene
        has_rules = bool(game_class(dealer.table))
        panes = (
            side_panels.refusal(dealer),
            side_panels.players(scene, self._pid),
            side_panels.wagers(scene, self._pid, switches=has_rules),
            side_panels.payouts(scene),
            side_panels.house_rules(dealer.rules, self._hop) if has_rules else "",
        )
        return f'<div class="cs-side"><div>{"".join(panes)}</div></div>'

    def _felt(self) -> str:
        dealer, scene = self.dealer, self.dealer.scene
        written = set(dealer.engine.spots if dealer.sitting else ())
        edges = {each: dealer.edges.of(each) for each in self._spots() if each in written}
        spots = "".join(
            felt.spot_button(each, edges.get(each), each in written, scene, self._pid)
            for each in self._spots()
        )
        fresh, self._drawn_at = scene.thrown > self._drawn_at, scene.thrown
        return (
            '<div class="cs-felt" role="toolbar" aria-label="Betting spots. Arrow keys move.">'
            f"{spots}{felt.last_roll(scene)}{felt.chips(scene, fresh)}</div>"
        )

    def _controls(self) -> str:
        pace = self._pace.widget
        speeds = {name: name for name in pace.options}
        seed = "" if self._fixed_seed is None else self._fixed_seed
        player = self.dealer.scene.player(self._pid)
        rack = side_panels.chip_rack(self._chip, player) if takes_bets(self.dealer.table) else ""
        return (
            f'<div class="cs-controls">{rack}'
            + side_panels.button("Roll", "roll", style="cs-go", more='title="Or press R"')
            + side_panels.button("Pause" if self._auto else "Auto-play", "auto", style="cs-auto")
            + '</div><div class="cs-tools">'
            + side_panels.button("Undo", "undo")
            + side_panels.button("New sitting", "new")
            + side_panels.button("Reload code", "reload", style="ct-code")
            + side_panels.menu("Speed", "speed", speeds, pace.value)
            + side_panels.menu("Load dice", "load", _LOADS, self._loaded)
            + side_panels.box("Seed", "seed", seed, f'placeholder="{self.dealer.seed}"')
            + "</div>"
        )


def _number(text: str, what: str) -> int:
    digits = re.sub(r"[$,\s]", "", text)
    if not re.fullmatch(r"[0-9]{1,9}", digits) or int(digits) < 1:
        raise CourseError(f"{what} is a whole number from 1 up, and not {text[:20]!r}.")
    return int(digits)
