"""Draws what lies around the felt: chips, tools, players, bets, payouts and house rules."""

from collections.abc import Mapping

from craps_course.ui.dashboard import panels
from craps_course.ui.dashboard.page import on_own_page, on_projector
from craps_course.ui.dashboard.panels import plain
from craps_course.units.casino.play import words
from craps_course.units.casino.play.dealer import Dealer, error_of
from craps_course.units.casino.play.engine import HouseRules
from craps_course.units.casino.play.payouts import dollars
from craps_course.units.casino.play.sitting import NAME_LENGTH, Player, Rolled, Scene, Stack
from craps_course.units.casino.play.spots import COMES, HOPS, LINES, Spot

CHIPS = (1, 5, 25, 100)
MAX_ODDS = {"-2": "3-4-5", "-1": "Full double", "0": "None"} | {
    str(times): f"{times} times" for times in (1, 2, 3, 5, 10, 100)
}
LIMITS = {"low_limit": "Minimum", "high_limit": "Maximum", "high_center": "Center maximum"}
SWITCHES = {
    "vig_on_bet": ("Vig is taken", "from the win", "up front"),
    "can_press_main": ("Excess odds", "are refused", "join the bet"),
}


def button(label: str, do: str, value: object = "", style: str = "", more: str = "") -> str:
    return f'<button class="{style}" data-do="{do}" value="{value}" {more}>{label}</button>'


def box(label: str, do: str, value: object, more: str = "") -> str:
    field = f'<input type="text" data-do="{do}" value="{plain(str(value))}" {more}>'
    return f"<label>{label} {field}</label>"


def menu(label: str, do: str, choices: Mapping[str, str], chosen: str) -> str:
    options = "".join(f'<option value="{key}">{text}</option>' for key, text in choices.items())
    return f'<label>{label} <select data-do="{do}" value="{chosen}">{options}</select></label>'


def chip_rack(chosen: int, player: Player) -> str:
    rack = (
        button(f"${each}", "chip", each, f"cs-pick cs-pick-{each}", _pressed(each == chosen))
        for each in CHIPS
    )
    amount = box("Each click bets $", "chip", chosen, 'inputmode="numeric"')
    held = f"<small>{plain(player.name)}</small> <b>{dollars(player.rack)}</b>"
    return f'{"".join(rack)}{amount}<span class="cs-held">{held}</span>'


def blocker(dealer: Dealer) -> str:
    """It lies on the felt, since in a narrow notebook the panels are out of sight."""
    card = panels.blocker(dealer.blocker, links=not on_own_page()) if dealer.blocker else ""
    return f'<div class="cs-blocker" data-key="blocker">{card}</div>' if card else ""


def refusal(dealer: Dealer) -> str:
    if (run := dealer.refusal) and not on_projector():
        line = panels.line(run.place, dealer.engine.work.program.line(run.place))
        body = f'<div class="ct-error">{plain(error_of(run))}</div>{line}'
        return panels.card("Your engine refused that bet", body, "ct-note")
    return ""


def players(scene: Scene, active: int) -> str:
    rows = []
    for pid, player in enumerate(scene.players, start=1):
        up = sum(each.amount + each.odds for each in scene.stacks if each.pid == pid)
        label = (
            f'<i class="cs-dot cs-seat-{pid}"></i><span>{plain(player.name)}</span>'
            f"<small>{f'{dollars(up)} bet' if up else ''}</small><b>{dollars(player.rack)}</b>"
        )
        rows.append(button(label, "seat", pid, "cs-player", _pressed(pid == active)))
    name = f'data-key="join" maxlength="{NAME_LENGTH}" placeholder="Name, then Enter"'
    join = f'<div class="cs-join" data-key="join">{box("Add a player", "join", "", name)}</div>'
    return panels.card("Players", "".join(rows) + join, "cs-players")


def wagers(scene: Scene, pid: int, switches: bool) -> str:
    rows = "".join(_wager(each, switches) for each in scene.stacks if each.pid == pid)
    body = rows or '<div class="ct-quiet">Choose a chip, then a spot.</div>'
    title = f"Bets of {scene.player(pid).name}"
    return panels.card(title, f'<div class="cs-list">{body}</div>', "cs-wagers")


def payouts(scene: Scene) -> str:
    rolls = "".join(_roll(scene, each) for each in scene.rolls if each.payouts)
    body = rolls or '<div class="ct-quiet">Nothing is settled yet.</div>'
    scroller = f'<div class="cs-list" tabindex="0" role="group" aria-label="Payouts">{body}</div>'
    return panels.card("Payouts, newest first", scroller, "cs-payouts")


def house_rules(rules: HouseRules, hop: Spot) -> str:
    fields = [box(label, name, getattr(rules, name)) for name, label in LIMITS.items()]
    fields.append(menu("Odds", "max_odds", MAX_ODDS, str(rules.max_odds)))
    fields += [
        menu(label, name, {"0": no, "1": yes}, str(int(getattr(rules, name))))
        for name, (label, no, yes) in SWITCHES.items()
    ]
    fields.append('<div class="ct-quiet">Changing those starts a new sitting.</div>')
    fields.append(menu("Hop spot", "hop", {each.id: each.title for each in HOPS}, hop.id))
    summary = f"House rules: {dollars(rules.low_limit)} minimum"
    return (
        f'<details class="ct-card cs-rules" data-key="rules"><summary>{summary}</summary>'
        f"{''.join(fields)}</details>"
    )


def _pressed(on: bool) -> str:
    return f'aria-pressed="{str(on).lower()}"'


def _wager(stack: Stack, switches: bool) -> str:
    odds = f" + {dollars(stack.odds)}" if stack.odds else ""
    state = words.OVERRIDES[None if stack.override is None else bool(stack.override)]
    state = f"odds {state}" if stack.spot.key in (*LINES, *COMES) else state
    title = plain(stack.spot.title)
    more = f'aria-label="{title}: {state}. Switch" title="Switch between normal, off and on"'
    return (
        f'<div class="cs-wager" data-key="wager-{stack.serial}"><span>{title} '
        f"<b>{dollars(stack.amount)}{odds}</b></span>"
        f"{button(state, 'switch', stack.serial, more=more) if switches else ''}</div>"
    )


def _roll(scene: Scene, rolled: Rolled) -> str:
    lines = "".join(
        f'<div class="{"cs-won" if each.pay > 0 else "cs-lost" if each.pay else ""}">'
        f"<b>{plain(words.payout(scene, each))}</b>{plain(each.why and f': {each.why}')}.</div>"
        for each in rolled.payouts
    )
    return f'<div class="cs-roll"><small>{plain(rolled.call[:40])}</small>{lines}</div>'
