"""Written from the lessons alone. It uses data classes, type hints and tables of functions."""

from __future__ import annotations

import itertools
import textwrap
from dataclasses import dataclass, field

import craps_course.campus as campus


@dataclass
class Player:
    name: str
    status: str = "Normal"
    position: int = 0
    sanity: int = 200
    jail_count: int = 0

    def teleport(self, position: int) -> None:
        self.position = position

    def update_position(self, step: int) -> None:
        self.teleport((self.position + step) % len(campus.TILE_TYPES))

    def update_jail_count(self) -> None:
        if self.jail_count:
            self.jail_count -= 1
            self.status = self.status if self.jail_count else "Normal"


@dataclass
class Building:
    name: str
    truncated: str
    cost: list[int]
    level: int = field(default=0, init=False)
    owner: int | None = field(default=None, init=False)

    def __post_init__(self):
        self.cost = list(self.cost)

    def get_rent(self) -> int:
        return self.cost[self.level] + self.cost[self.level] // 2

    def get_cost(self) -> int:
        return list(itertools.accumulate(self.cost))[self.level]


@dataclass(frozen=True)
class Tile:
    tile_type: str
    building: Building | None = None


class Card:
    __slots__ = ("effect", "name")

    def __init__(self, name: str, effect: str, cost: int = 0) -> None:
        self.name, self.effect = name, (effect, cost)


def new_deck(rng) -> list[Card]:
    rng.shuffle(deck := list(itertools.starmap(Card, campus.CARDS)))
    return deck


def render_game(names, rng, ask):
    if not (2 <= len(set(names)) == len(names) <= 5 and all(0 < len(n) < 7 for n in names)):
        raise ValueError(names)
    tiles = [
        Tile(kind, Building(*campus.BUILDINGS[number]) if kind == "building" else None)
        for number, kind in enumerate(campus.TILE_TYPES)
    ]
    return campus.State(
        players=list(map(Player, names)), tiles=tiles, deck=new_deck(rng), rng=rng, ask=ask
    )


def roll(rng) -> tuple[int, int]:
    return tuple(rng.randint(1, 6) for _ in range(2))


def home(state, player_id):
    state.players[player_id].sanity += 150


def move(state, player_id, steps):
    player = state.players[player_id]
    for _ in range(steps):
        player.update_position(1)
        if player.position == 0:
            home(state, player_id)


def jail(state, player_id):
    player = state.players[player_id]
    player.position, player.status, player.jail_count = 6, "Jail", 3


ANSWERS = {"y": True, "yes": True, "n": False, "no": False}


def ask_yes_no(state, question):
    while (answer := ANSWERS.get(state.ask(question).strip().casefold())) is None:
        pass
    return answer


def sells(state, player_id, building, price, verb):
    player = state.players[player_id]
    question = "{} : {} {} ({}) ? ".format(player.name, verb, building.truncated, price)
    agreed = price <= player.sanity and ask_yes_no(state, question)
    player.sanity -= price * agreed
    return agreed


def buy_building(state, player_id, building):
    if building.owner is None and sells(state, player_id, building, building.get_cost(), "acheter"):
        building.owner = player_id


def upgrade_building(state, player_id, building):
    if building.owner == player_id:
        for price in building.cost[building.level + 1 :][:1]:
            building.level += sells(state, player_id, building, price, "agrandir")


def holdings(state, player_id):
    buildings = {number: tile.building for number, tile in enumerate(state.tiles) if tile.building}
    return {number: b for number, b in buildings.items() if b.owner == player_id}


def owned_tiles(state, player_id):
    return list(holdings(state, player_id))


def building_value(state, player_id):
    return sum(map(Building.get_cost, holdings(state, player_id).values()))


def choose_tile(state, player_id):
    mine = owned_tiles(state, player_id)
    answer = state.ask(f"{mine} ? ").strip()
    return (
        int(answer) if answer.isdecimal() and int(answer) in mine else choose_tile(state, player_id)
    )


def bankrupt(state, amount, from_player, to_player):
    mine = holdings(state, from_player)
    if building_value(state, from_player) < amount:
        state.players[from_player].status = "Bankrupt"
        for building in mine.values():
            building.owner = to_player
    elif amount > 0:
        building = mine[choose_tile(state, from_player)]
        building.owner = to_player
        bankrupt(state, amount - building.get_cost(), from_player, to_player)


def pay_rent(state, from_player, to_player, amount):
    paid = min(amount, state.players[from_player].sanity)
    for who, change in ((from_player, -paid), (to_player, paid)):
        if who is not None:
            state.players[who].sanity += change
    bankrupt(state, amount=amount - paid, from_player=from_player, to_player=to_player)


def tax(state, player_pos, player_id):
    pay_rent(state, from_player=player_id, to_player=None, amount=campus.TAXES[player_pos])


def survivors(state):
    return [number for number, player in enumerate(state.players) if player.status != "Bankrupt"]


def gain(state, player_id, cost):
    if cost < 0:
        pay_rent(state, player_id, None, -cost)
    else:
        state.players[player_id].sanity += cost


def lose_a_property(state, player_id, cost):
    if not holdings(state, player_id):
        return jail(state, player_id)
    state.tiles[choose_tile(state, player_id)].building.owner = None


EFFECTS = {
    "update_sanity": gain,
    "sanity_for_all": lambda state, me, cost: [gain(state, n, cost) for n in survivors(state)],
    "birthday": lambda state, me, cost: [
        pay_rent(state, n, me, cost) for n in survivors(state) if n != me
    ],
    "lose_a_property": lose_a_property,
    "go_to_jail": lambda state, me, cost: jail(state, me),
    "roll_double": lambda state, me, cost: gain(
        state, me, cost if len(set(roll(state.rng))) == 1 else -cost
    ),
}


def chance(state, player_id):
    card, *state.deck = state.deck or new_deck(state.rng)
    print(textwrap.fill(card.name, 20))
    EFFECTS[card.effect[0]](state, player_id, card.effect[1])


def land(state, player_id):
    position = state.players[player_id].position
    tile = state.tiles[position]
    match tile.tile_type:
        case "building" if tile.building.owner is None:
            buy_building(state, player_id, tile.building)
        case "building" if tile.building.owner == player_id:
            upgrade_building(state, player_id, tile.building)
        case "building":
            pay_rent(state, player_id, tile.building.owner, tile.building.get_rent())
        case "chance":
            chance(state, player_id)
        case "tax":
            tax(state, position, player_id)
        case "go_to_jail":
            jail(state, player_id)


def throw(state):
    dice = roll(state.rng)
    print("Dés :", " ".join("⚀⚁⚂⚃⚄⚅"[die - 1] for die in dice))
    return sum(dice), dice[0] == dice[1]


def game_round(state, player_id, doubles=0):
    player = state.players[player_id]
    if player.status == "Jail":
        if not throw(state)[1]:
            return player.update_jail_count()
        player.status, player.jail_count = "Normal", 0
    if player.status == "Normal":
        steps, double = throw(state)
        if double and doubles == 2:
            return jail(state, player_id)
        move(state, player_id, steps)
        land(state, player_id)
        if double and player.status == "Normal" and survivors(state) != [player_id]:
            game_round(state, player_id, doubles + 1)


def game(state, max_turns=1000):
    seats = (n for n in itertools.cycle(range(len(state.players))) if n in survivors(state))
    for seat in itertools.islice(seats, max_turns):
        if len(survivors(state)) < 2:
            break
        game_round(state, seat)
    best = max(survivors(state), key=lambda n: state.players[n].sanity + building_value(state, n))
    print(state.players[best].name, "gagne", end=" !")
    return best


def avg(coord, xy):
    try:
        low, high = {"x": coord[::2], "y": coord[1::2]}[xy]
    except KeyError as error:
        raise ValueError(xy) from error
    return low + (high - low) / 2


def middle(box):
    return [avg(box, axis) for axis in "xy"]


def get_properties(coord, ori, this_id):
    x1, y1, x2, y2 = coord
    cx, cy = middle(coord)
    layouts = {
        0: ([x1, y1, x2, y1 + 40], [cx, y2 - 10], (0, 30), 0),
        1: ([x1, y1, x1 + 40, y2], [x2 - 10, cy], (30, 0), 270),
        2: ([x1, y2 - 40, x2, y2], [cx, y1 + 10], (0, -30), 180),
        3: ([x2 - 40, y1, x2, y2], [x1 + 10, cy], (-30, 0), 90),
        "corner": ([x2 - 90, y1, x2, y1 + 90], None, None, None),
    }
    if ori not in layouts:
        raise ValueError(ori)
    box, bottom, shift, turn = layouts[ori]
    owner = shift and [a + b for a, b in zip(middle(box), shift)]
    return this_id, box, [cx, cy], bottom, middle(box), owner, turn


FACES = dict(enumerate(["3", "06", "036", "0156", "01356", "012456"], 1))


def set_dice(roll, pips):
    if roll not in FACES:
        raise ValueError(roll)
    for pip in pips:
        pip.set("visibility", "hidden")
    for index in FACES[roll]:
        pips[int(index)].set("visibility", "visible")


def owner_name(state, building):
    return dict(enumerate(p.name for p in state.players)).get(building.owner, "---")


def init_ui(state):
    ui = campus.new_picture()
    for number, tile in enumerate(state.tiles):
        group = campus.add_tile(ui, f"tile-{number}", campus.BOXES[number])
        if tile.building:
            parts = get_properties(campus.BOXES[number], campus.SIDES[number], f"tile-{number}")
            campus.add_box(group, parts[1], campus.COLOURS[number])
            campus.add_text(group, parts[4], tile.building.truncated, rotation=parts[6])
            campus.add_text(group, parts[5], "", rotation=parts[6], id=f"owner-{number}")
            campus.add_text(group, parts[3], "", rotation=parts[6], id=f"rent-{number}")
        else:
            campus.add_sign(group, number)
    campus.add_captions(ui)
    campus.add_dice(ui)
    for number in range(len(state.players)):
        campus.add_token(ui, f"token-{number}", [0, 0], campus.TOKEN_COLOURS[number])
        campus.add_text(ui, campus.PLAYER_SPOTS[number], "", id=f"player-{number}")
    refresh(ui, state)
    return ui


def refresh(ui, state):
    for number, tile in enumerate(state.tiles):
        if tile.building:
            campus.find(ui, f"owner-{number}").text = owner_name(state, tile.building)
            campus.find(ui, f"rent-{number}").text = str(tile.building.get_rent())
    for number, player in enumerate(state.players):
        token = campus.find(ui, f"token-{number}")
        campus.move_token(
            token, campus.token_spot(player.position, number, jailed=player.status == "Jail")
        )
        token.set("visibility", "visible" if number in survivors(state) else "hidden")
        campus.find(
            ui, f"player-{number}"
        ).text = f"{player.sanity} {player.name} ({player.status})"


def update_ui(ui, state, player_id=None, die1=None, die2=None):
    refresh(ui, state)
    if player_id is not None:
        player = state.players[player_id]
        b = state.tiles[player.position].building
        campus.find(ui, "turn").text = player.name
        campus.find(ui, "details").text = (
            b and f"{b.get_rent()}, {owner_name(state, b)}, {b.name}, {b.level + 1}"
        )
    if None not in (die1, die2):
        for name, die in (("die-1", die1), ("die-2", die2)):
            set_dice(die, campus.find(ui, name))
    return ui
