"""Synthetic: follows the lessons, with every practice helper. The wrong programs start here."""

from craps_course.campus import BUILDINGS, CARDS, TAXES, TILE_TYPES, State

from craps_course import campus


class Player:
    def __init__(self, name):
        self.name = name
        self.status = "Normal"
        self.position = 0
        self.sanity = 200
        self.jail_count = 0

    def teleport(self, position):
        self.position = position

    def update_position(self, step):
        self.position = (self.position + step) % 24

    def update_jail_count(self):
        if self.jail_count > 0:
            self.jail_count -= 1
            if self.jail_count == 0:
                self.status = "Normal"


class Building:
    def __init__(self, name, truncated, cost):
        self.name = name
        self.truncated = truncated
        self.cost = cost
        self.level = 0
        self.owner = None

    def get_rent(self):
        return self.cost[self.level] * 3 // 2

    def get_cost(self):
        return sum(self.cost[: self.level + 1])


class Tile:
    def __init__(self, tile_type, building=None):
        self.tile_type = tile_type
        self.building = building


class Card:
    def __init__(self, name, effect, cost=0):
        self.name = name
        self.effect = (effect, cost)


def new_deck(rng):
    deck = []
    for name, effect, cost in CARDS:
        deck.append(Card(name, effect, cost))
    rng.shuffle(deck)
    return deck


def render_game(names, rng, ask):
    if len(names) < 2 or len(names) > 5:
        raise ValueError("The game is for 2 to 5 players.")
    players = []
    for name in names:
        if name == "" or len(name) > 6 or names.count(name) > 1:
            raise ValueError("Each player needs a different name, of 1 to 6 characters.")
        players.append(Player(name))
    tiles = []
    for position, tile_type in enumerate(TILE_TYPES):
        building = None
        if tile_type == "building":
            name, truncated, cost = BUILDINGS[position]
            building = Building(name, truncated, cost)
        tiles.append(Tile(tile_type, building))
    return State(players, tiles, new_deck(rng), rng, ask)


def roll(rng):
    return (rng.randint(1, 6), rng.randint(1, 6))


def home(state, player_id):
    state.players[player_id].sanity += 150


def move(state, player_id, steps):
    player = state.players[player_id]
    if player.position + steps >= 24:
        home(state, player_id)
    player.update_position(steps)


def jail(state, player_id):
    player = state.players[player_id]
    player.teleport(6)
    player.status = "Jail"
    player.jail_count = 3
    print(player.name, "goes to jail.")


def ask_yes_no(state, question):
    while True:
        answer = state.ask(question).strip().lower()
        if answer in ("y", "yes"):
            return True
        if answer in ("n", "no"):
            return False


def buy_building(state, player_id, building):
    player = state.players[player_id]
    price = building.get_cost()
    if building.owner is not None or player.sanity < price:
        return
    if ask_yes_no(state, f"{player.name}, buy {building.name} for {price}? (y/n) "):
        player.sanity -= price
        building.owner = player_id


def upgrade_building(state, player_id, building):
    if building.owner != player_id or building.level == 2:
        return
    player = state.players[player_id]
    price = building.cost[building.level + 1]
    if player.sanity < price:
        return
    if ask_yes_no(state, f"{player.name}, upgrade {building.name} for {price}? (y/n) "):
        player.sanity -= price
        building.level += 1


def owned_tiles(state, player_id):
    owned = []
    for position, square in enumerate(state.tiles):
        if square.building is not None and square.building.owner == player_id:
            owned.append(position)
    return owned


def choose_tile(state, player_id):
    owned = owned_tiles(state, player_id)
    while True:
        answer = state.ask(f"{state.players[player_id].name}, give up which of {owned}? ").strip()
        if answer.isdecimal() and int(answer) in owned:
            return int(answer)


def building_value(state, player_id):
    total = 0
    for position in owned_tiles(state, player_id):
        total += state.tiles[position].building.get_cost()
    return total


def bankrupt(state, amount, from_player, to_player):
    if building_value(state, from_player) < amount:
        for position in owned_tiles(state, from_player):
            state.tiles[position].building.owner = to_player
        state.players[from_player].status = "Bankrupt"
        print(state.players[from_player].name, "is bankrupt.")
    else:
        while amount > 0:
            building = state.tiles[choose_tile(state, from_player)].building
            building.owner = to_player
            amount -= building.get_cost()


def pay_rent(state, from_player, to_player, amount):
    debtor = state.players[from_player]
    print(debtor.name, "owes", amount)
    paid = min(amount, debtor.sanity)
    debtor.sanity -= paid
    if to_player is not None:
        state.players[to_player].sanity += paid
    if paid != amount:
        bankrupt(state, amount - paid, from_player, to_player)


def tax(state, player_pos, player_id):
    pay_rent(state, player_id, None, TAXES[player_pos])


def survivors(state):
    left = []
    for player_id, player in enumerate(state.players):
        if player.status != "Bankrupt":
            left.append(player_id)
    return left


def chance(state, player_id):
    if not state.deck:
        state.deck = new_deck(state.rng)
    card = state.deck.pop(0)
    print("Chance:", card.name)
    effect, cost = card.effect
    if effect == "update_sanity":
        if cost > 0:
            state.players[player_id].sanity += cost
        else:
            pay_rent(state, player_id, None, -cost)
    elif effect == "sanity_for_all":
        for other in survivors(state):
            state.players[other].sanity += cost
    elif effect == "birthday":
        for other in survivors(state):
            if other != player_id:
                pay_rent(state, other, player_id, cost)
    elif effect == "roll_double":
        die1, die2 = roll(state.rng)
        if die1 == die2:
            state.players[player_id].sanity += cost
        else:
            pay_rent(state, player_id, None, cost)
    elif effect == "lose_a_property" and owned_tiles(state, player_id):
        state.tiles[choose_tile(state, player_id)].building.owner = None
    else:
        jail(state, player_id)


def land(state, player_id):
    position = state.players[player_id].position
    tile = state.tiles[position]
    if tile.tile_type == "building":
        building = tile.building
        if building.owner is None:
            buy_building(state, player_id, building)
        elif building.owner == player_id:
            upgrade_building(state, player_id, building)
        else:
            pay_rent(state, player_id, building.owner, building.get_rent())
    elif tile.tile_type == "chance":
        chance(state, player_id)
    elif tile.tile_type == "tax":
        tax(state, position, player_id)
    elif tile.tile_type == "go_to_jail":
        jail(state, player_id)


def game_round(state, player_id):
    player = state.players[player_id]
    if player.status == "Jail":
        die1, die2 = roll(state.rng)
        if die1 != die2:
            player.update_jail_count()
            return
        player.status = "Normal"
        player.jail_count = 0
    doubles = 0
    while player.status == "Normal":
        die1, die2 = roll(state.rng)
        print(player.name, "rolls", die1, "and", die2)
        if die1 == die2:
            doubles += 1
        if doubles == 3:
            jail(state, player_id)
            return
        move(state, player_id, die1 + die2)
        land(state, player_id)
        if die1 != die2 or len(survivors(state)) == 1:
            return


def richest(state):
    worth = {}
    for player_id in survivors(state):
        worth[player_id] = state.players[player_id].sanity + building_value(state, player_id)
    return max(worth, key=worth.get)


def game(state, max_turns=1000):
    turns = 0
    player_id = 0
    while turns < max_turns and len(survivors(state)) > 1:
        if player_id in survivors(state):
            game_round(state, player_id)
            turns += 1
        player_id = (player_id + 1) % len(state.players)
    winner = richest(state)
    print(state.players[winner].name, "wins!")
    return winner


def avg(coord, xy):
    x1, y1, x2, y2 = coord
    if xy == "x":
        return (x1 + x2) / 2
    if xy == "y":
        return (y1 + y2) / 2
    raise ValueError('xy must be "x" or "y".')


def get_properties(coord, ori, this_id):
    x1, y1, x2, y2 = coord
    cx, cy = avg(coord, "x"), avg(coord, "y")
    if ori == 0:
        small_box, bottom, shift, text_rot = [x1, y1, x2, y1 + 40], [cx, y2 - 10], [0, 30], 0
    elif ori == 1:
        small_box, bottom, shift, text_rot = [x1, y1, x1 + 40, y2], [x2 - 10, cy], [30, 0], 270
    elif ori == 2:
        small_box, bottom, shift, text_rot = [x1, y2 - 40, x2, y2], [cx, y1 + 10], [0, -30], 180
    elif ori == 3:
        small_box, bottom, shift, text_rot = [x2 - 40, y1, x2, y2], [x1 + 10, cy], [-30, 0], 90
    elif ori == "corner":
        small_box, bottom, shift, text_rot = [x2 - 90, y1, x2, y1 + 90], None, None, None
    else:
        raise ValueError('ori must be 0, 1, 2, 3 or "corner".')
    name_pos = [avg(small_box, "x"), avg(small_box, "y")]
    owner_pos = None
    if shift is not None:
        owner_pos = [name_pos[0] + shift[0], name_pos[1] + shift[1]]
    return (this_id, small_box, [cx, cy], bottom, name_pos, owner_pos, text_rot)


def set_dice(roll, pips):
    faces = {
        1: [3],
        2: [0, 6],
        3: [0, 3, 6],
        4: [0, 1, 5, 6],
        5: [0, 1, 3, 5, 6],
        6: [0, 1, 2, 4, 5, 6],
    }
    if roll not in faces:
        raise ValueError("A die shows 1 to 6.")
    for index, pip in enumerate(pips):
        if index in faces[roll]:
            pip.set("visibility", "visible")
        else:
            pip.set("visibility", "hidden")


def owner_name(state, building):
    if building.owner is None:
        return "---"
    return state.players[building.owner].name


def draw_tile(ui, state, position):
    box = campus.BOXES[position]
    layout = get_properties(box, campus.SIDES[position], f"tile-{position}")
    this_id, small_box, _, bottom, name_pos, owner_pos, text_rot = layout
    group = campus.add_tile(ui, this_id, box)
    building = state.tiles[position].building
    if building is None:
        campus.add_sign(group, position)
        return
    campus.add_box(group, small_box, campus.COLOURS[position])
    campus.add_text(group, name_pos, building.truncated, text_rot)
    campus.add_text(group, bottom, building.get_rent(), text_rot, id=f"rent-{position}")
    campus.add_text(group, owner_pos, owner_name(state, building), text_rot, id=f"owner-{position}")


def init_ui(state):
    ui = campus.new_picture()
    for position in range(24):
        draw_tile(ui, state, position)
    campus.add_dice(ui)
    campus.add_captions(ui)
    for seat, player in enumerate(state.players):
        spot = campus.token_spot(player.position, seat)
        campus.add_token(ui, f"token-{seat}", spot, campus.TOKEN_COLOURS[seat])
        words = f"{player.name}: {player.sanity}"
        campus.add_text(ui, campus.PLAYER_SPOTS[seat], words, id=f"player-{seat}")
    return ui


def update_ui(ui, state, player_id=None, die1=None, die2=None):
    for position in campus.BUILDINGS:
        building = state.tiles[position].building
        campus.find(ui, f"rent-{position}").text = str(building.get_rent())
        campus.find(ui, f"owner-{position}").text = owner_name(state, building)
    for seat, player in enumerate(state.players):
        token = campus.find(ui, f"token-{seat}")
        campus.move_token(token, campus.token_spot(player.position, seat, player.status == "Jail"))
        line = campus.find(ui, f"player-{seat}")
        line.text = f"{player.name}: {player.sanity}"
        if player.status == "Bankrupt":
            token.set("visibility", "hidden")
            line.text = f"{player.name}: bankrupt"
    if player_id is not None:
        player = state.players[player_id]
        campus.find(ui, "turn").text = f"{player.name} to play"
        building = state.tiles[player.position].building
        details = campus.find(ui, "details")
        details.text = ""
        if building is not None:
            details.text = (
                f"{building.name}, owner {owner_name(state, building)}, "
                f"level {building.level + 1}, rent {building.get_rent()}"
            )
    if die1 is not None and die2 is not None:
        set_dice(die1, campus.find(ui, "die-1"))
        set_dice(die2, campus.find(ui, "die-2"))
