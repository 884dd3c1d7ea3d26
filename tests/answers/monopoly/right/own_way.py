"""Written from the lessons alone. It has rules in its methods, and prints before it asks."""
# ruff: noqa: E711, F403, F405

from craps_course.campus import *

from craps_course import campus


class Player:
    status = "Normal"
    position = 0
    sanity = 200
    jail_count = 0

    def __init__(me, who):
        me.name = who
        me.laps = 0

    def teleport(me, where):
        if where not in range(24):
            raise ValueError("There is no such tile.")
        me.position = where

    def update_position(me, how_far):
        me.laps += (me.position + how_far) // 24
        me.position = (me.position + how_far) % 24

    def update_jail_count(me):
        if me.jail_count <= 0:
            return
        me.jail_count = me.jail_count - 1
        if me.jail_count == 0:
            me.status = "Normal"

    def is_out(me):
        return me.status == "Bankrupt"


class Building:
    def __init__(self, long_name, short_name, prices):
        self.name, self.truncated, self.cost = long_name, short_name, tuple(prices)
        self.level, self.owner = 0, None

    def get_rent(self):
        return 3 * self.cost[self.level] // 2

    def get_cost(self):
        if self.level == 0:
            return self.cost[0]
        if self.level == 1:
            return self.cost[0] + self.cost[1]
        return sum(self.cost)

    def for_sale(self):
        return self.owner is None


class Tile:
    def __init__(self, kind, building=None):
        self.tile_type = kind
        self.building = None
        if kind == "building":
            self.building = building


class Card:
    def __init__(self, words, kind, cost=0):
        self.name = words
        self.effect = tuple([kind, cost])


def new_deck(luck):
    pile = [Card(words, kind, cost) for words, kind, cost in CARDS]
    luck.shuffle(pile)
    return pile


def render_game(who, luck, ask):
    people = []
    for name in who:
        if name == "" or len(name) > 6 or name in [p.name for p in people]:
            raise ValueError(name)
        people.append(Player(name))
    if len(people) not in (2, 3, 4, 5):
        raise ValueError(len(people))
    board = [Tile(kind) for kind in TILE_TYPES]
    for number, row in BUILDINGS.items():
        board[number] = Tile("building", Building(row[0], row[1], row[2]))
    return State(people, board, new_deck(luck), luck, ask)


def roll(luck):
    dice = (luck.randint(1, 6), luck.randint(1, 6))
    print("The dice show", dice)
    return dice


def home(s, p):
    s.players[p].sanity = 150 + s.players[p].sanity


def move(s, p, n):
    if s.players[p].position + n >= 24:
        home(s, p)
    s.players[p].update_position(n)


def jail(s, p):
    s.players[p].jail_count = 3
    s.players[p].status = "Jail"
    s.players[p].teleport(TILE_TYPES.index("jail"))


def ask_yes_no(s, words):
    while True:
        said = s.ask(words).lower()
        if said == "y" or said == "yes":
            return True
        if said == "n" or said == "no":
            return False


def buy_building(s, p, b):
    if not b.for_sale():
        return
    if s.players[p].sanity - b.get_cost() < 0:
        return
    if ask_yes_no(
        s,
        "%s, %s is for sale.\nIt costs %d.\nWant it? " % (s.players[p].name, b.name, b.get_cost()),
    ):
        pay_rent(s, p, None, b.get_cost())
        b.owner = p


def upgrade_building(s, p, b):
    if b.owner != p or b.level > 1 or s.players[p].sanity < b.cost[b.level + 1]:
        return False
    print(b.name, "can grow for", b.cost[b.level + 1])
    if ask_yes_no(s, "OK? "):
        b.level = b.level + 1
        s.players[p].sanity -= b.cost[b.level]
        return True
    return False


def owned_tiles(s, p):
    found = []
    for tile in s.tiles:
        if tile.tile_type == "building" and tile.building.owner == p:
            found.append(s.tiles.index(tile))
    return found


def building_value(s, p):
    total = 0
    for tile in s.tiles:
        if tile.building != None and tile.building.owner == p:
            total = total + tile.building.get_cost()
    return total


def choose_tile(s, p):
    choices = [str(number) for number in owned_tiles(s, p)]
    said = ""
    while said not in choices:
        said = s.ask(" or ".join(choices) + "? ").strip()
    return int(said)


def bankrupt(s, debt, debtor, creditor):
    ruined = debt > building_value(s, debtor)
    while owned_tiles(s, debtor) and (ruined or debt > 0):
        number = owned_tiles(s, debtor)[-1] if ruined else choose_tile(s, debtor)
        s.tiles[number].building.owner = creditor
        debt -= s.tiles[number].building.get_cost()
    if ruined:
        s.players[debtor].status = "Bankrupt"
    return ruined


def pay_rent(s, debtor, creditor, debt):
    while debt > 0 and s.players[debtor].sanity > 0:
        debt -= 1
        s.players[debtor].sanity -= 1
        if creditor is not None:
            s.players[creditor].sanity += 1
    if debt > 0:
        bankrupt(s, debt, debtor, creditor)


def tax(s, where, p):
    pay_rent(s, p, None, TAXES.get(where, 0))


def survivors(s):
    return [s.players.index(player) for player in s.players if not player.is_out()]


def chance(s, p):
    if not len(s.deck):
        s.deck = new_deck(s.rng)
    kind, cost = s.deck[0].effect
    print(s.players[p].name + " draws: " + repr(s.deck.pop(0).name))
    if kind == "go_to_jail":
        jail(s, p)
    if kind == "lose_a_property":
        if building_value(s, p) == 0:
            jail(s, p)
        else:
            s.tiles[choose_tile(s, p)].building.owner = None
    if kind == "update_sanity":
        pay_rent(s, p, None, max(0, -cost))
        s.players[p].sanity += max(0, cost)
    if kind == "roll_double":
        dice = roll(s.rng)
        if dice[0] == dice[1]:
            s.players[p].sanity += cost
        else:
            pay_rent(s, p, None, cost)
    for other, player in enumerate(s.players):
        if kind == "sanity_for_all" and not player.is_out():
            player.sanity += cost
        if kind == "birthday" and not player.is_out() and other != p:
            pay_rent(s, other, p, cost)


def land(s, p):
    tile = s.tiles[s.players[p].position]
    if tile.tile_type == "building":
        if tile.building.owner in (None, p):
            (buy_building if tile.building.for_sale() else upgrade_building)(s, p, tile.building)
        else:
            pay_rent(s, p, tile.building.owner, tile.building.get_rent())
    if tile.tile_type == "chance":
        chance(s, p)
    if tile.tile_type == "tax":
        tax(s, s.players[p].position, p)
    if tile.tile_type == "go_to_jail":
        jail(s, p)


def game_round(s, p):
    going = s.players[p].status == "Normal"
    if s.players[p].status == "Jail":
        dice = roll(s.rng)
        going = dice[0] == dice[1]
        if going:
            s.players[p].jail_count = 1
        s.players[p].update_jail_count()
    doubles = 0
    while going:
        dice = roll(s.rng)
        going = dice[0] == dice[1]
        doubles += going
        if doubles == 3:
            jail(s, p)
        else:
            move(s, p, sum(dice))
            land(s, p)
        going = going and s.players[p].status == "Normal" and len(survivors(s)) >= 2


def richest(s):
    return sorted((-s.players[p].sanity - building_value(s, p), p) for p in survivors(s))[0][1]


def game(s, max_turns=1000):
    p = -1
    for turn in range(max_turns):
        left = survivors(s)
        if len(left) == 1:
            break
        p = min([other for other in left if other > p] or left)
        print("Turn", turn + 1, "is", s.players[p].name + "'s")
        game_round(s, p)
    print("+--------+")
    print("|" + s.players[richest(s)].name.center(8) + "|")
    print("|  wins  |")
    print("+--------+")
    return richest(s)


def avg(box, axis):
    if axis == "x":
        return 0.5 * box[0] + 0.5 * box[2]
    elif axis == "y":
        return 0.5 * box[1] + 0.5 * box[3]
    else:
        raise ValueError


def get_properties(box, side, label):
    band = list(box)
    centre = [avg(box, "x"), avg(box, "y")]
    if side == "corner":
        band[0], band[3] = box[2] - 90, box[1] + 90
        return (label, band, centre, None, [avg(band, "x"), avg(band, "y")], None, None)
    if side not in (0, 1, 2, 3):
        raise ValueError
    axis, sign = 1 - side % 2, 1 if side < 2 else -1
    outer = axis + 2 if sign == 1 else axis
    band[outer] = box[(outer + 2) % 4] + 40 * sign
    bottom = centre[:]
    bottom[axis] = box[outer] - 10 * sign
    name = [avg(band, "x"), avg(band, "y")]
    owner = name[:]
    owner[axis] += 30 * sign
    return (label, band, centre, bottom, name, owner, -90 * side % 360)


def set_dice(face, spots):
    if not 1 <= face <= 6:
        raise ValueError
    lit = [[3], [0, 6], [0, 3, 6], [0, 1, 5, 6], [0, 1, 3, 5, 6], [0, 1, 2, 4, 5, 6]][face - 1]
    for i in range(7):
        spots[i].set("visibility", ["hidden", "visible"][i in lit])


def owner_name(s, b):
    if b.for_sale():
        return "---"
    return s.players[b.owner].name


def draw_tile(ui, s, n):
    group = campus.add_tile(ui, "tile-" + str(n), BOXES[n])
    b = s.tiles[n].building
    if b is None:
        campus.add_sign(group, n)
    else:
        parts = get_properties(BOXES[n], SIDES[n], "")
        campus.add_box(group, parts[1], COLOURS[n])
        campus.add_text(group, parts[3], "Rent: " + str(b.get_rent()), parts[6], "rent-" + str(n))
        campus.add_text(group, parts[5], owner_name(s, b), parts[6], "owner-" + str(n))
        campus.add_text(group, parts[4], b.truncated, parts[6])


def init_ui(s):
    ui = campus.new_picture()
    campus.add_box(ui, [130, 130, 630, 630], "honeydew")
    campus.add_dice(ui)
    campus.add_captions(ui)
    for n in reversed(range(24)):
        draw_tile(ui, s, n)
    for p, player in enumerate(s.players):
        campus.add_text(
            ui, PLAYER_SPOTS[p], f"P{p + 1} {player.name}:{player.sanity}", 0, f"player-{p}"
        )
        campus.add_token(ui, f"token-{p}", campus.token_spot(player.position, p), TOKEN_COLOURS[p])
    return ui


def update_ui(ui, s, player_id=None, die1=None, die2=None):
    for n in BUILDINGS:
        campus.find(ui, "rent-" + str(n)).text = "Rent: " + str(s.tiles[n].building.get_rent())
        campus.find(ui, "owner-" + str(n)).text = owner_name(s, s.tiles[n].building)
    for p, player in enumerate(s.players):
        line = f"P{p + 1} {player.name}:{player.sanity}"
        campus.move_token(
            campus.find(ui, f"token-{p}"),
            campus.token_spot(player.position, p, player.jail_count > 0),
        )
        if player.is_out():
            line = f"P{p + 1} {player.name} went bankrupt"
            campus.find(ui, f"token-{p}").set("visibility", "hidden")
        campus.find(ui, f"player-{p}").text = line
    if player_id != None:
        b = s.tiles[s.players[player_id].position].building
        campus.find(ui, "turn").text = f"It's {s.players[player_id].name}'s turn"
        campus.find(ui, "details").text = " "
        if b != None:
            campus.find(ui, "turn").text += f", at {b.name}"
            campus.find(
                ui, "details"
            ).text = f"Owner: {owner_name(s, b)}; level-{b.level + 1}; rent-{b.get_rent()}"
    if die1 != None and die2 != None:
        set_dice(die1, campus.find(ui, "die-1"))
        set_dice(die2, campus.find(ui, "die-2"))
