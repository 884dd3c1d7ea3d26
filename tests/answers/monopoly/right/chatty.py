"""Written from the lessons alone. It talks a lot, in capitals, and cheers at random."""
# ruff: noqa: E711

import random

from craps_course.campus import BUILDINGS, CARDS, TAXES, TILE_TYPES, State

from craps_course import campus

GROANS = ["Ouch!", "Bad luck!", "Oh dear."]


class Player:
    def __init__(self, name):
        self.name = name
        self.status = "Normal"
        self.position = 0
        self.sanity = 200
        self.jail_count = 0

    def __str__(self):
        return self.name.upper()

    def teleport(self, position):
        self.position = position

    def update_position(self, step):
        self.position += step
        while self.position > 23:
            self.position -= 24

    def update_jail_count(self):
        if self.jail_count == 1:
            self.status = "Normal"
            print(self, "is free!")
        self.jail_count = max(0, self.jail_count - 1)


class Building:
    def __init__(self, name, truncated, cost):
        self.name = name
        self.truncated = truncated
        self.cost = cost
        self.level = 0
        self.owner = None

    def get_rent(self):
        return int(self.cost[self.level] * 1.5)

    def get_cost(self):
        total = 0
        for level in range(self.level + 1):
            total += self.cost[level]
        return total


class Tile:
    def __init__(self, tile_type, building=None):
        self.tile_type = tile_type
        self.building = building


class Card:
    def __init__(self, name, effect, cost=0):
        self.name = name
        self.effect = effect, cost


def new_deck(rng):
    cards = []
    for row in CARDS:
        cards.append(Card(row[0], row[1], row[2]))
    print("Shuffling the cards...")
    rng.shuffle(cards)
    return cards


def render_game(names, rng, ask):
    if len(names) < 2 or len(names) > 5:
        raise ValueError("2 to 5 players")
    for name in names:
        if names.count(name) > 1 or len(name) not in range(1, 7):
            raise ValueError("bad name")
    tiles = []
    for i in range(24):
        if i in BUILDINGS:
            name, short, cost = BUILDINGS[i]
            tiles.append(Tile("building", Building(name, short, cost)))
        else:
            tiles.append(Tile(TILE_TYPES[i]))
    print("Welcome,", " and ".join(names))
    return State([Player(name) for name in names], tiles, new_deck(rng), rng, ask)


def roll(rng):
    first = rng.randint(1, 6)
    second = rng.randint(1, 6)
    return first, second


def home(state, player_id):
    state.players[player_id].sanity += 150
    print(f"{state.players[player_id]} RESTS AT HOME")


def move(state, player_id, steps):
    player = state.players[player_id]
    before = player.position
    player.update_position(steps)
    if player.position < before:
        home(state, player_id)


def jail(state, player_id):
    player = state.players[player_id]
    player.teleport(6)
    player.status = "Jail"
    player.jail_count = 3
    print(random.choice(GROANS), player, "goes to jail {sad face}")


def ask_yes_no(state, question):
    answer = state.ask(question).upper().strip()
    while answer not in ["Y", "YES", "N", "NO"]:
        answer = state.ask("Just yes or no, please: ").upper().strip()
    return answer[0] == "Y"


def buy_building(state, player_id, building):
    player = state.players[player_id]
    if building.owner == None and player.sanity >= building.get_cost():
        if ask_yes_no(
            state, f"{player}: BUY {building.name.upper()} FOR ${building.get_cost():.2f}? "
        ):
            player.sanity -= building.get_cost()
            building.owner = player_id
            print("SOLD!")
        else:
            print("Maybe next time.")


def upgrade_building(state, player_id, building):
    player = state.players[player_id]
    if building.owner == player_id and building.level != 2:
        price = building.cost[building.level + 1]
        if price > player.sanity:
            print("You cannot afford to build.")
        elif ask_yes_no(state, "Build another floor for " + str(price) + "? "):
            building.level += 1
            player.sanity -= price


def owned_tiles(state, player_id):
    return [i for i in sorted(BUILDINGS) if state.tiles[i].building.owner == player_id]


def building_value(state, player_id):
    return sum(state.tiles[i].building.get_cost() for i in owned_tiles(state, player_id))


def choose_tile(state, player_id):
    mine = owned_tiles(state, player_id)
    while True:
        menu = ", ".join(f"{i}={state.tiles[i].building.truncated}" for i in mine)
        try:
            number = int(state.ask(f"Give up which? ({menu}) "))
            if number in mine:
                return number
        except ValueError:
            pass
        print("That is not one of yours.")


def bankrupt(state, amount, from_player, to_player):
    if building_value(state, from_player) >= amount:
        given = 0
        while given < amount:
            building = state.tiles[choose_tile(state, from_player)].building
            building.owner = to_player
            given += building.get_cost()
    else:
        for i in owned_tiles(state, from_player):
            state.tiles[i].building.owner = to_player
        state.players[from_player].status = "Bankrupt"
        print(GROANS[random.randint(0, 2)], state.players[from_player], "IS OUT")


def pay_rent(state, from_player, to_player, amount):
    debtor = state.players[from_player]
    debtor.sanity -= amount
    short = 0
    if debtor.sanity < 0:
        short = -debtor.sanity
        debtor.sanity = 0
    if to_player != None:
        state.players[to_player].sanity += amount - short
    print(random.choice(GROANS))
    if short:
        bankrupt(state, short, from_player, to_player)


def tax(state, player_pos, player_id):
    pay_rent(state, player_id, None, 50 if player_pos == 9 else 75)


def survivors(state):
    return [i for i in range(len(state.players)) if state.players[i].status in ["Normal", "Jail"]]


def chance(state, player_id):
    if state.deck == []:
        state.deck.extend(new_deck(state.rng))
    card = state.deck[0]
    state.deck = state.deck[1:]
    print("*** " + card.name.upper() + " ***")
    effect, cost = card.effect
    me = state.players[player_id]
    if effect == "roll_double":
        a, b = roll(state.rng)
        cost = cost if a == b else -cost
        effect = "update_sanity"
    if effect == "update_sanity" and cost >= 0:
        me.sanity += cost
    elif effect == "update_sanity":
        pay_rent(state, player_id, None, abs(cost))
    elif effect == "sanity_for_all":
        for i in survivors(state):
            state.players[i].sanity += cost
    elif effect == "birthday":
        for i in survivors(state):
            if i != player_id:
                pay_rent(state, i, player_id, cost)
    elif effect == "lose_a_property" and owned_tiles(state, player_id):
        state.tiles[choose_tile(state, player_id)].building.owner = None
    else:
        jail(state, player_id)


def land(state, player_id):
    position = state.players[player_id].position
    building = state.tiles[position].building
    if building is None:
        if position in (3, 15):
            chance(state, player_id)
        elif position in TAXES:
            tax(state, position, player_id)
        elif position == 18:
            jail(state, player_id)
    elif building.owner is None:
        buy_building(state, player_id, building)
    elif building.owner == player_id:
        upgrade_building(state, player_id, building)
    else:
        pay_rent(state, player_id, building.owner, building.get_rent())


def game_round(state, player_id):
    player = state.players[player_id]
    if player.status == "Bankrupt":
        return
    if player.status == "Jail":
        a, b = roll(state.rng)
        if a != b:
            print("No double, no freedom.")
            player.update_jail_count()
            return
        player.status, player.jail_count = "Normal", 0
    for throw in [1, 2, 3]:
        a, b = roll(state.rng)
        print(f"{player} THROWS {a}-{b}")
        if a == b and throw == 3:
            jail(state, player_id)
            break
        move(state, player_id, a + b)
        land(state, player_id)
        if a != b or player.status != "Normal" or len(survivors(state)) == 1:
            break


def richest(state):
    worth = [state.players[i].sanity + building_value(state, i) for i in survivors(state)]
    return survivors(state)[worth.index(max(worth))]


def game(state, max_turns=1000):
    turns = 0
    while turns < max_turns and len(survivors(state)) > 1:
        for i in range(len(state.players)):
            if turns < max_turns and len(survivors(state)) > 1 and i in survivors(state):
                game_round(state, i)
                turns += 1
    best = richest(state)
    print(f"AND THE WINNER IS... {state.players[best]}!")
    print("Final standings:")
    for player in state.players:
        print(" ", player, player.sanity)
    print("Thanks for playing.")
    return best


def avg(coord, xy):
    if xy not in ["x", "y"]:
        raise ValueError(xy)
    start = "xy".index(xy)
    return sum(coord[start::2]) / 2


def get_properties(coord, ori, this_id):
    x1, y1, x2, y2 = coord
    cx, cy = avg(coord, "x"), avg(coord, "y")
    if ori == "corner":
        box = [x2 - 90, y1, x2, y1 + 90]
        return this_id, box, [cx, cy], None, [x2 - 45, y1 + 45], None, None
    if ori == 0:
        return (
            this_id,
            [x1, y1, x2, y1 + 40],
            [cx, cy],
            [cx, y2 - 10],
            [cx, y1 + 20],
            [cx, y1 + 50],
            0,
        )
    if ori == 1:
        return (
            this_id,
            [x1, y1, x1 + 40, y2],
            [cx, cy],
            [x2 - 10, cy],
            [x1 + 20, cy],
            [x1 + 50, cy],
            270,
        )
    if ori == 2:
        return (
            this_id,
            [x1, y2 - 40, x2, y2],
            [cx, cy],
            [cx, y1 + 10],
            [cx, y2 - 20],
            [cx, y2 - 50],
            180,
        )
    if ori == 3:
        return (
            this_id,
            [x2 - 40, y1, x2, y2],
            [cx, cy],
            [x1 + 10, cy],
            [x2 - 20, cy],
            [x2 - 50, cy],
            90,
        )
    raise ValueError(ori)


def set_dice(roll, pips):
    if roll not in [1, 2, 3, 4, 5, 6]:
        raise ValueError(roll)
    on = [roll > 1, roll > 3, roll == 6, roll % 2 == 1, roll == 6, roll > 3, roll > 1]
    for pip, shown in zip(pips, on):
        pip.set("visibility", "visible" if shown else "hidden")


def owner_name(state, building):
    return "---" if building.owner is None else state.players[building.owner].name


def draw_tile(ui, state, position):
    group = campus.add_tile(ui, f"tile-{position}", campus.BOXES[position])
    building = state.tiles[position].building
    if building is None:
        campus.add_sign(group, position)
        return
    _, band, _, bottom, name_pos, owner_pos, turn = get_properties(
        campus.BOXES[position], campus.SIDES[position], position
    )
    campus.add_box(group, band, campus.COLOURS[position])
    campus.add_text(group, name_pos, building.truncated.upper(), turn)
    campus.add_text(group, owner_pos, owner_name(state, building).upper(), turn, f"who{position}")
    campus.add_text(group, bottom, f"${building.get_rent()}", turn, f"fee{position}")


def line_for(player):
    if player.status == "Bankrupt":
        return f"{player} IS BANKRUPT"
    return f"{player} - ${player.sanity}"


def init_ui(state):
    ui = campus.new_picture()
    for position in range(24):
        draw_tile(ui, state, position)
    campus.add_text(ui, [380, 150], "CAMPUS MONOPOLY")
    campus.add_dice(ui)
    campus.add_captions(ui)
    for i, player in enumerate(state.players):
        spot = campus.token_spot(player.position, i, player.status == "Jail")
        campus.add_token(ui, f"token-{i}", spot, campus.TOKEN_COLOURS[i])
        campus.add_text(ui, campus.PLAYER_SPOTS[i], line_for(player), id=f"player-{i}")
    return ui


def update_ui(ui, state, player_id=None, die1=None, die2=None):
    for position in BUILDINGS:
        building = state.tiles[position].building
        campus.find(ui, f"who{position}").text = owner_name(state, building).upper()
        campus.find(ui, f"fee{position}").text = f"${building.get_rent()}"
    for i, player in enumerate(state.players):
        campus.find(ui, f"player-{i}").text = line_for(player)
        token = campus.find(ui, f"token-{i}")
        if player.status == "Bankrupt":
            token.set("visibility", "hidden")
        else:
            campus.move_token(token, campus.token_spot(player.position, i, player.status == "Jail"))
    if player_id is not None:
        player = state.players[player_id]
        campus.find(ui, "turn").text = f"GO, {player}!"
        b = state.tiles[player.position].building
        details = ""
        if b is not None:
            details = f"{b.name} [{owner_name(state, b)}] L{b.level + 1}/3 ${b.get_rent()}".upper()
        campus.find(ui, "details").text = details
    if die1 and die2:
        set_dice(die1, campus.find(ui, "die-1"))
        set_dice(die2, campus.find(ui, "die-2"))
