"""The casino table: the felt, the chips, and what each click on them does."""

import re
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from functools import partial

import ipywidgets as widgets
from markupsafe import Markup

from craps_course.errors import CourseError
from craps_course.play.tables import Table
from craps_course.ui.dashboard.controls import Choice
from craps_course.ui.dashboard.frame import Frame, Restore, Status, styled, stylesheet
from craps_course.ui.dashboard.page import on_projector
from craps_course.units.casino import UNIT
from craps_course.units.casino.play.dealer import Dealer
from craps_course.units.casino.play.edges import ROLLS
from craps_course.units.casino.play.payouts import dollars
from craps_course.units.casino.play.sitting import Bet, Join, Switch, Throw
from craps_course.units.casino.play.spots import HOPS, SPOTS, Spot
from craps_course.units.casino.play.tables import takes_bets
from craps_course.units.casino.view import felt, side_panels
from craps_course.units.casino.view.live_html import LiveHtml
from craps_course.workbook import Work

INSTANT_STEPS = 20
_DOLLARS = re.compile(r"\$? *([0-9]{1,9}|[0-9]{1,3}(,[0-9]{3}){1,2})")
_NEXT_OVERRIDE = {None: False, False: True, True: None}
_LOADS = {f"{high + low}: {high} and {low}": (high, low) for high, low in sorted(ROLLS, key=sum)}


class Dashboard(Frame):
    def __init__(self, table: Table, load: Callable[[], Work], seed: int | None) -> None:
        super().__init__(UNIT, load, seed)
        self.dealer = Dealer(self.work, self.seed, table)
        self._auto, self._pid, self._hop, self._drawn_at = False, 1, HOPS[-2], 0
        self._amount = "5"
        """As typed, so that a bad amount goes on being refused until it is put right."""
        self.felt, self.rack, self.side = (LiveHtml(self.act) for _ in range(3))
        options = [("fair", ()), *_LOADS.items()]
        self.loaded = styled(widgets.Dropdown(options=options, description="Load dice"), "cs-load")
        self.loaded.observe(lambda _: self.act("pause") if self._auto else None, "value")
        self.controls.widget.children = (self.rack, self.controls.first, self.controls.second)
        self.controls.first.tooltip = "Or press R"
        self.show()
        # The notice lies on the felt, since in a narrow notebook the panels are out of sight.
        top = styled(widgets.VBox([self.felt, self.notice]), "cs-frame")
        tools = self.toolbar(self.pace.widget, self.loaded, self.seed_box)
        play = [top, self.status, self.controls.widget, tools]
        css = stylesheet(__package__, "dashboard.css")
        self.widget = styled(self.columns(css, play, [self.side]), "cs-table")

    def start(self, seed: int) -> None:
        self.pause()
        self.dealer.start_again(seed)

    def take_back(self) -> bool:
        return self.dealer.undo()

    def keep(self) -> Restore | None:
        # A new sitting replaces the dealer's parts and changes none of them.
        dealer = copy(self.dealer)

        def restore() -> None:
            self.dealer, self._drawn_at = dealer, dealer.scene.thrown
            dealer.say("")

        return restore if dealer.sitting else None

    def pause(self) -> None:
        self._auto = False
        super().pause()

    def repeat_moves(self) -> tuple[int, int]:
        self.pause()
        return self.dealer.reload(self.work)

    def update(self) -> Status:
        dealer, scene = self.dealer, self.dealer.scene
        self._pid = min(self._pid, len(scene.players))
        self.felt.value = self._felt()
        if takes_bets(dealer.table):
            self.rack.value = side_panels.chip_rack(self._amount, scene.player(self._pid))
            self.side.value = side_panels.side(dealer, self._pid, self._hop)
        auto = Choice("Pause" if self._auto else "Auto-play", partial(self.act, "auto"))
        self.controls.offer(Choice("Roll", partial(self.act, "roll")), auto)
        if on_projector() and dealer.refusal and dealer.refusal.crash:
            return Status(f"Refused. {dealer.refusal.crash.message}")
        return Status(dealer.said, blocker=dealer.blocker)

    def act(self, do: str, value: str = "") -> None:
        """Carry out one control's action, and redraw."""
        if do not in ("auto", "chip", "seat"):
            self.pause()
        try:
            if do in (*side_panels.LIMITS, *side_panels.SWITCHES, "max_odds"):
                self._change_rule(do, value)
                return
            getattr(self, f"_on_{do}")(value)
        except CourseError as error:
            self.dealer.say(f"Refused. {error}")
        self.show()

    def _on_bet(self, spot_id: str) -> None:
        spot = next((spot for spot in self._spots() if spot.id == spot_id), None)
        if spot and self.dealer.has(spot):
            self.dealer.play(Bet(self._pid, spot, _number(self._amount, "A bet")))

    def _on_take_down(self, spot_id: str) -> None:
        for spot in self.dealer.sitting.new_bets(self._pid) if self.dealer.sitting else ():
            if spot.id == spot_id:
                self.dealer.take_down(self._pid, spot)

    def _on_roll(self, _: str) -> None:
        if sitting := self.dealer.sitting:
            faces, self.loaded.index = self.loaded.value, 0
            self.dealer.play(Throw(faces or sitting.next_dice()))

    def _on_switch(self, serial: str) -> None:
        for stack in self.dealer.scene.stacks:
            if str(stack.serial) == serial:
                self.dealer.play(Switch(stack.serial, _NEXT_OVERRIDE.get(stack.override)))

    def _on_chip(self, text: str) -> None:
        self._amount = text
        chips = _number(text, "A bet")
        self._amount = str(chips)
        self.dealer.say(f"Each click bets {dollars(chips)}.")

    def _on_seat(self, pid: str) -> None:
        self._pid = min(int(pid), len(self.dealer.scene.players))
        self.dealer.say(f"{self.dealer.scene.player(self._pid).name} is betting.")

    def _on_join(self, name: str) -> None:
        if self.dealer.play(Join(name)):
            self._pid = len(self.dealer.scene.players)

    def _on_hop(self, spot_id: str) -> None:
        self._hop = next(spot for spot in HOPS if spot.id == spot_id)
        self.dealer.say(f"{self._hop.title} is on the felt.")

    def _on_auto(self, _: str) -> None:
        self._auto = not self._auto and self.auto_step()
        self.pace.start() if self._auto else self.pace.stop()

    def _on_pause(self, _: str) -> None:
        """`act` has paused already."""

    def _change_rule(self, name: str, text: str) -> None:
        if name in side_panels.LIMITS:
            value = _number(text, f"The {side_panels.LIMITS[name].lower()}")
        else:
            value = text == "1" if name in side_panels.SWITCHES else int(text)
        rules = replace(self.dealer.rules, **{name: value})  # type: ignore[arg-type]
        if rules.low_limit > rules.high_limit:
            low, high = dollars(rules.low_limit), dollars(rules.high_limit)
            raise CourseError(f"The minimum, {low}, cannot be above the maximum, {high}.")
        if rules != self.dealer.rules:
            self.change_game(lambda: setattr(self.dealer, "rules", rules))

    def auto_step(self) -> bool:
        steps = INSTANT_STEPS if self.pace.instant else 1
        self._auto = all(self.dealer.play_by_itself() for _ in range(steps))
        self.show()
        return self._auto

    def _spots(self) -> list[Spot]:
        own = (spot for spot in self.dealer.engine.spots if spot.custom)
        return [*SPOTS, *(spot for spot in own if spot == self._hop or not spot.faces)]

    def _felt(self) -> Markup:
        dealer, scene = self.dealer, self.dealer.scene
        written = set(dealer.engine.spots if dealer.sitting else ())
        edges = {spot: dealer.edges.of(spot) for spot in self._spots() if spot in written}
        fresh, self._drawn_at = scene.thrown > self._drawn_at, scene.thrown
        return felt.layout(self._spots(), edges, scene, self._pid, fresh)


def _number(text: str, what: str) -> int:
    found = _DOLLARS.fullmatch(text.strip())
    if not found or (number := int(found[1].replace(",", ""))) < 1:
        raise CourseError(f"{what} is a whole number from 1 up, and not {text[:20]!r}.")
    return number
