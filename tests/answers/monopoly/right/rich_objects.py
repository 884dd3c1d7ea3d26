"""Synthetic: an old hand's. Objects with extra methods, a deque, recursion, and their own SVG."""

import xml.etree.ElementTree as ET
from collections import deque
from dataclasses import dataclass
from itertools import accumulate, cycle, islice
from types import SimpleNamespace

from craps_course.campus import BOXES, BUILDINGS, CARDS, TILE_TYPES

NS = "{http://www.w3.org/2000/svg}"


@dataclass(eq=False)
class Player:
    name: str
    status: str = "Normal"
    position: int = 0
    sanity: int = 200
    jail_count: int = 0

    @property
    def out(self):
        return self.status == "Bankrupt"

    def teleport(self, position):
        self.position = position

    def update_position(self, step):
        laps, self.position = divmod(self.position + step, 24)
        return laps

    def update_jail_count(self):
        if self.jail_count == 1:
            self.status = "Normal"
        self.jail_count = max(0, self.jail_count - 1)


class Building:
    __slots__ = ("cost", "level", "name", "owner", "truncated")

    def __init__(self, name, truncated, cost):
        self.name, self.truncated, self.cost = name, truncated, tuple(cost)
        self.level, self.owner = 0, None

    def get_rent(self):
        return int(self.cost[self.level] * 1.5)

    def get_cost(self):
        return list(accumulate(self.cost))[self.level]


@dataclass
class Tile:
    tile_type: str
    building: object = None


class Card:
    def __init__(self, name, effect, cost=0):
        self.name, self._kind, self._cost = name, effect, cost

    @property
    def effect(self):
        return self._kind, self._cost


def pile(rng):
    cards = [Card(*row) for row in CARDS]
    rng.shuffle(cards)
    return deque(cards)


def render_game(names, rng, ask):
    if not (2 <= len(set(names)) == len(names) <= 5 and all(0 < len(n) < 7 for n in names)):
        raise ValueError(names)
    tiles = [Tile(kind) for kind in TILE_TYPES]
    for at, row in BUILDINGS.items():
        tiles[at].building = Building(*row)
    players = list(map(Player, names))
    return SimpleNamespace(players=players, tiles=tiles, deck=pile(rng), rng=rng, ask=ask, log=[])


def roll(rng):
    return tuple(rng.randint(a=1, b=6) for _ in range(2))


def home(state, player_id):
    state.log.append("home")
    state.players[player_id].sanity += 150


def jail(state, player_id):
    vars(state.players[player_id]).update(position=6, status="Jail", jail_count=3)


def pick(state, options):
    answer = state.ask(prompt="/".join(options)).casefold()
    return options[answer] if answer in options else pick(state, options)


def sold(state, player, building, price):
    options = {"y": price, "yes": price, "n": 0, "no": 0}
    print(player.name, building.truncated, price, sep=",")
    spent = price <= player.sanity and pick(state, options)
    player.sanity -= spent
    return bool(spent)


def buy_building(state, player_id, building):
    if building.owner is None and sold(
        state, state.players[player_id], building, building.get_cost()
    ):
        building.owner = player_id


def upgrade_building(state, player_id, building):
    for price in building.cost[building.level + 1 :][:1]:
        if building.owner == player_id:
            building.level += sold(state, state.players[player_id], building, price)


def estate(state, who):
    sites = {str(at): state.tiles[at].building for at in BUILDINGS}
    return {key: site for key, site in sites.items() if site.owner == who}


def bankrupt(state, amount, from_player, to_player):
    held = estate(state, from_player)
    if amount > sum(site.get_cost() for site in held.values()):
        state.players[from_player].status = "Bankrupt"
        for site in held.values():
            site.owner = to_player
    elif amount > 0:
        site = pick(state, held)
        site.owner = to_player
        bankrupt(state, amount - site.get_cost(), from_player, to_player)


def pay_rent(state, from_player, to_player, amount):
    debtor = state.players[from_player]
    short = max(0, amount - debtor.sanity)
    debtor.sanity += short - amount
    if isinstance(to_player, int):
        state.players[to_player].sanity += amount - short
    bankrupt(state, short, from_player, to_player)


def tax(state, player_pos, player_id):
    pay_rent(state, player_id, None, 50 if player_pos < 12 else 75)


def chance(state, player_id):
    state.deck = state.deck or pile(state.rng)
    living = [at for at, each in enumerate(state.players) if not each.out]
    print(state.deck[0].name.lower())
    match state.deck.popleft().effect:
        case "update_sanity", gain:
            pay_rent(state, player_id, None, -gain)
        case "roll_double", stake:
            pay_rent(state, player_id, None, stake if len(set(roll(state.rng))) > 1 else -stake)
        case "sanity_for_all", gain:
            for at in living:
                pay_rent(state, at, None, -gain)
        case "birthday", gift:
            for at in sorted(set(living) - {player_id}):
                pay_rent(state, at, player_id, gift)
        case "lose_a_property", _ if held := estate(state, player_id):
            pick(state, held).owner = None
        case _:
            jail(state, player_id)


def still_in(state):
    return sum(not each.out for each in state.players)


def throw(state, who, doubles_left):
    player, dice = state.players[who], roll(state.rng)
    print("+", sum(dice))
    double = dice[0] == dice[1]
    if double and not doubles_left:
        return jail(state, who)
    old = player.position
    player.update_position(sum(dice))
    if player.position < old:
        home(state, who)
    here = state.tiles[player.position]
    if site := here.building:
        if site.owner in (None, who):
            (upgrade_building if site.owner == who else buy_building)(state, who, site)
        else:
            pay_rent(state, who, site.owner, site.get_rent())
    acts = {"chance": chance, "go_to_jail": jail, "tax": lambda s, p: tax(s, player.position, p)}
    acts.get(here.tile_type, lambda s, p: None)(state, who)
    if double and player.status == "Normal" and still_in(state) > 1:
        throw(state, who, doubles_left - 1)


def game_round(state, player_id):
    player = state.players[player_id]
    if player.status == "Jail":
        if len(set(roll(state.rng))) == 2:
            return player.update_jail_count()
        player.status, player.jail_count = "Normal", 0
    if not player.out:
        throw(state, player_id, 2)


def game(state, max_turns=1000):
    seats = range(len(state.players))
    for who in islice((at for at in cycle(seats) if not state.players[at].out), max_turns):
        if still_in(state) == 1:
            break
        game_round(state, who)

    def standing(at):
        held = sum(site.get_cost() for site in estate(state, at).values())
        return state.players[at].out, -held - state.players[at].sanity

    winner = sorted(seats, key=standing)[0]
    print(f"*** {state.players[winner].name.upper()} ***")
    return winner


def avg(coord, xy):
    return sum(coord[["x", "y"].index(xy) :: 2]) / 2


def get_properties(coord, ori, this_id):
    centre, band = [avg(coord, "x"), avg(coord, "y")], list(coord)
    if ori == "corner":
        band[0], band[3] = band[2] - 90, band[1] + 90
        return this_id, band, centre, None, [avg(band, k) for k in "xy"], None, None
    side = [0, 1, 2, 3].index(ori)
    axis, sign, edge = 1 - side % 2, 1 if side < 2 else -1, 3 - side
    band[edge] = coord[(edge + 2) % 4] + 40 * sign
    name_pos = [avg(band, k) for k in "xy"]
    bottom, owner_pos = centre[:], name_pos[:]
    bottom[axis] = coord[edge] - 10 * sign
    owner_pos[axis] += 30 * sign
    return this_id, band, centre, bottom, name_pos, owner_pos, -90 * side % 360


def set_dice(roll, pips):
    if roll not in range(1, 7):
        raise ValueError(roll)
    half = [roll > 1, roll > 3, roll == 6]
    for pip, on in zip(pips, [*half, roll % 2, *half[::-1]]):
        pip.attrib["visibility"] = ("hidden", "visible")[on]


def node(parent, tag, words=None, **settings):
    made = ET.SubElement(parent, NS + tag, {key: str(value) for key, value in settings.items()})
    made.text = words
    return made


def paint(ui, state):
    for at, (x1, y1, x2, y2) in enumerate(BOXES):
        group = node(ui, "g", id=f"tile-{at}", transform=f"translate({x1},{y1})")
        w, h = x2 - x1, y2 - y1
        node(group, "polygon", points=f"0,0 {w},0 {w},{h} 0,{h}", style="fill: white; stroke: #000")
        if site := state.tiles[at].building:
            _, band, _, foot, head, below, turn = get_properties([0, 0, w, h], at // 6, "")
            size = {"width": band[2] - band[0], "height": band[3] - band[1]}
            node(group, "rect", x=band[0], y=band[1], fill="tan", **size)
            owner = "---" if site.owner is None else state.players[site.owner].name
            labels = {site.truncated.upper(): head, owner: below, f"${site.get_rent()}": foot}
            for words, (x, y) in labels.items():
                text = node(
                    group, "text", y=5, transform=f"translate({x} {y}) rotate({turn - 360})"
                )
                node(text, "tspan", words)
    for seat, player in enumerate(state.players):
        colour = ["green", "blue", "red", "magenta", "cyan"][seat]
        node(ui, "text", player.name, x=200, y=400 + 30 * seat)
        node(ui, "text", "OUT" if player.out else str(player.sanity), x=300, y=400 + 30 * seat)
        if not player.out:
            x, y = (675, 640) if player.status == "Jail" else BOXES[player.position][:2]
            y += 0 if player.status == "Jail" else BOXES[player.position][3] - y - 25
            token = node(ui, "g", id=f"token-{seat}", style=f"fill:{colour}")
            node(token, "rect", x=x + 2 + 16 * seat, y=y, width=14, height=14)


def init_ui(state):
    ui = ET.Element(NS + "svg", viewBox="0 0 760 760")
    for left in (300, 400):
        die = node(ui, "g", transform=f"translate({left} 200) scale(20)")
        for x, y in ((0, 0), (2, 0), (0, 1), (1, 1), (2, 1), (0, 2), (2, 2)):
            node(die, "circle", cx=x, cy=y, r=0.3, visibility="hidden")
    paint(ui, state)
    return ui


def update_ui(ui, state, player_id=None, die1=None, die2=None):
    del ui[2:]
    paint(ui, state)
    if die1 and die2:
        for face, die in zip((die1, die2), ui):
            set_dice(face, list(die))
    if player_id is not None:
        node(
            ui, "polygon", points="0,0 9,5 0,9", transform=f"translate(180 {390 + 30 * player_id})"
        )
        if site := state.tiles[state.players[player_id].position].building:
            owner = "---" if site.owner is None else state.players[site.owner].name
            for row, words in enumerate((site.name, owner, site.level + 1, site.get_rent())):
                node(ui, "text", str(words), x=450, y=400 + 30 * row)
