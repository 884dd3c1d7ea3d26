"""Draws what lies around the felt: chips, players, bets, payouts and house rules."""

from collections.abc import Mapping
from functools import lru_cache

from markupsafe import Markup

from craps_course.ui.dashboard import panels
from craps_course.ui.dashboard.markup import html, joined
from craps_course.ui.dashboard.page import on_projector
from craps_course.ui.dashboard.panels import card, div, scrolling
from craps_course.units.casino.play import words
from craps_course.units.casino.play.dealer import Dealer, error_of
from craps_course.units.casino.play.engine import HouseRules
from craps_course.units.casino.play.payouts import dollars
from craps_course.units.casino.play.sitting import NAME_LENGTH, Player, Rolled, Scene, Stack
from craps_course.units.casino.play.spots import COMES, HOPS, LINES, Spot
from craps_course.units.casino.play.tables import game_class
from craps_course.units.casino.view.felt import pay_style

CHIPS = (1, 5, 25, 100)
MAX_ODDS = {"-2": "3-4-5", "-1": "Full double", "0": "None"} | {
    str(times): f"{times} times" for times in (1, 2, 3, 5, 10, 100)
}
LIMITS = {"low_limit": "Minimum", "high_limit": "Maximum", "high_center": "Center maximum"}
SWITCHES = {
    "vig_on_bet": ("Vig is taken", "from the win", "up front"),
    "can_press_main": ("Excess odds", "are refused", "join the bet"),
}


def chip_rack(amount: str, player: Player) -> Markup:
    chips = (_toggle(f"${n}", "chip", n, f"cs-pick cs-pick-{n}", str(n) == amount) for n in CHIPS)
    box = _box("Each click bets $", "chip", amount, Markup('inputmode="numeric"'))
    held = '<span class="cs-held"><small>{}</small> <b>{}</b></span>'
    return joined([*chips, box, html(held, player.name, dollars(player.rack))])


def side(dealer: Dealer, pid: int, hop: Spot) -> Markup:
    """The cards beside the felt, as this player sees them."""
    scene, has_rules = dealer.scene, bool(game_class(dealer.table))
    wagers = _wagers(scene, pid, has_rules, dealer.sitting.new_bets(pid) if dealer.sitting else {})
    payouts = _last_payouts(scene, pid) if on_projector() else _payouts(scene)
    cards = _refusal(dealer), _players(scene, pid), wagers, payouts
    return div("cs-side", *cards, _house_rules(dealer.rules, hop) if has_rules else "")


def _toggle(label: str, do: str, value: int, style: str, pressed: bool) -> Markup:
    button = '<button class="{}" data-do="{}" value="{}" aria-pressed="{}">{}</button>'
    return html(button, style, do, value, str(pressed).lower(), label)


def _box(label: str, do: str, value: object, attributes: str = "") -> Markup:
    box = '<label>{} <input type="text" data-do="{}" value="{}" {}></label>'
    return html(box, label, do, value, attributes)


def _menu(label: str, do: str, choices: Mapping[str, str], chosen: object) -> Markup:
    options = joined(html('<option value="{}">{}</option>', *pair) for pair in choices.items())
    menu = '<label>{} <select data-do="{}" value="{}">{}</select></label>'
    return html(menu, label, do, chosen, options)


def _refusal(dealer: Dealer) -> str:
    if (run := dealer.refusal) and not on_projector():
        line = panels.line(run.place, dealer.engine.work.program.line(run.place))
        return card(
            "Your engine refused that bet", div("ct-error", error_of(run)) + line, "ct-note"
        )
    return ""


def _players(scene: Scene, active: int) -> Markup:
    rows = []
    for pid, player in enumerate(scene.players, start=1):
        up = sum(stack.amount + stack.odds for stack in scene.stacks if stack.pid == pid)
        row = '<i class="cs-dot cs-seat-{}"></i><span>{}</span><small>{}</small><b>{}</b>'
        row = html(row, pid, player.name, f"{dollars(up)} bet" if up else "", dollars(player.rack))
        rows.append(_toggle(row, "seat", pid, "cs-player", pid == active))
    attributes = html('maxlength="{}" placeholder="Name, then Enter"', NAME_LENGTH)
    join = _box("Add a player", "join", "", attributes)
    rows.append(html('<div class="cs-join" data-key="join">{}</div>', join))
    return card("Players", joined(rows), "cs-players")


def _wagers(scene: Scene, pid: int, switches: bool, new: Mapping[Spot, int]) -> Markup:
    rows = joined(_wager(stack, switches, new) for stack in scene.stacks if stack.pid == pid)
    body = div("cs-list", rows or div("ct-quiet", "Choose a chip, then a spot."))
    return card(f"Bets of {scene.player(pid).name}", body, "cs-wagers")


def _wager(stack: Stack, switches: bool, new: Mapping[Spot, int]) -> Markup:
    amount = dollars(stack.amount) + (f" + {dollars(stack.odds)}" if stack.odds else "")
    state = words.OVERRIDES[None if stack.override is None else bool(stack.override)]
    state = f"odds {state}" if stack.spot.key in (*LINES, *COMES) else state
    row = '<div class="cs-wager" data-key="wager-{0}"><span>{1} <b>{2}</b></span>{4}'
    if switches:
        row += (
            '<button data-do="switch" value="{0}" aria-label="{1}: {3}. Switch" '
            'title="Switch between normal, off and on">{3}</button>'
        )
    downs = joined(_take_down(spot, new[spot]) for spot in new if spot.flat == stack.spot)
    return html(row + "</div>", stack.serial, stack.spot.title, amount, state, downs)


def _take_down(spot: Spot, chips: int) -> Markup:
    button = (
        '<button data-do="take_down" data-key="down-{0}" value="{0}" title="Take down {1}" '
        'aria-label="Take down {1} from {2}">✕<span> take down {1}</span>{3}</button>'
    )
    return html(button, spot.id, dollars(chips), spot.title, " odds" * spot.odds)


def _payouts(scene: Scene) -> Markup:
    rolls = joined(_roll(scene, rolled) for rolled in scene.rolls if rolled.payouts)
    body = rolls or div("ct-quiet", "Nothing is settled yet.")
    return card("Payouts, newest first", scrolling("Payouts", body, "cs-list"), "cs-payouts")


def _last_payouts(scene: Scene, pid: int) -> Markup:
    """All that a projector has room for: what the last roll did for one player."""
    own = [paid for rolled in scene.rolls[:1] for paid in rolled.payouts if paid.stack.pid == pid]
    lines = joined(
        _pay(pay_style(paid), f"{paid.stack.spot.title} {words.result(paid.pay)}", paid.why)
        for paid in own
    )
    body = div("cs-roll", lines) if own else div("ct-quiet", "No bet was settled.")
    return card(f"Last roll for {scene.player(pid).name}", div("cs-list", body), "cs-payouts")


def _roll(scene: Scene, rolled: Rolled) -> Markup:
    lines = (_pay(pay_style(paid), words.payout(scene, paid), paid.why) for paid in rolled.payouts)
    return html('<div class="cs-roll"><small>{}</small>{}</div>', rolled.call[:40], joined(lines))


@lru_cache(maxsize=256)
def _pay(style: str, result: str, why: str) -> Markup:
    return html(
        '<div class="{}"><b>{}</b><span>{}.</span></div>', style, result, why and f": {why}"
    )


@lru_cache(maxsize=4)
def _house_rules(rules: HouseRules, hop: Spot) -> Markup:
    fields = [_box(label, name, getattr(rules, name)) for name, label in LIMITS.items()]
    fields.append(_menu("Odds", "max_odds", MAX_ODDS, rules.max_odds))
    for name, (label, no, yes) in SWITCHES.items():
        fields.append(_menu(label, name, {"0": no, "1": yes}, int(getattr(rules, name))))
    fields.append(div("ct-quiet", "Changing those starts a new sitting. Undo goes back."))
    fields.append(_menu("Hop spot", "hop", {spot.id: spot.title for spot in HOPS}, hop.id))
    details = '<details class="ct-card cs-rules" data-key="rules"><summary>{}</summary>{}</details>'
    return html(details, f"House rules: {dollars(rules.low_limit)} minimum", joined(fields))
