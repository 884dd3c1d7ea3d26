"""Synthetic: a beginner's, in Spanish, with flags and try blocks and no practice helpers."""

from craps_course.campus import *  # noqa: F403

# ruff: noqa: E711, E713, F405


class Player:
    status = "Normal"
    position = 0
    sanity = 200
    jail_count = 0

    def __init__(yo, nombre):
        yo.name = nombre

    def teleport(yo, casilla):
        yo.position = casilla

    def update_position(yo, pasos):
        for i in range(pasos):
            yo.position = yo.position + 1
            if yo.position == 24:
                yo.position = 0

    def update_jail_count(yo):
        if yo.jail_count == 1:
            yo.status = "Normal"
        if yo.jail_count >= 1:
            yo.jail_count = yo.jail_count - 1


class Building:
    def __init__(self, nombre, corto, precios):
        self.name = nombre
        self.truncated = corto
        self.cost = [precios[0], precios[1], precios[2]]
        self.level = 0
        self.owner = None

    def get_rent(self):
        return self.cost[self.level] + self.cost[self.level] // 2

    def get_cost(self):
        if self.level == 0:
            return self.cost[0]
        elif self.level == 1:
            return self.cost[0] + self.cost[1]
        else:
            return self.cost[0] + self.cost[1] + self.cost[2]


class Tile:
    def __init__(self, tipo, edificio=None):
        self.building = edificio
        self.tile_type = tipo


class Card:
    def __init__(self, nombre, efecto, coste=0):
        self.effect = tuple([efecto, coste])
        self.name = nombre


class Partida:
    pass


def barajar(s):
    s.deck = []
    for i in range(20):
        s.deck = s.deck + [Card(CARDS[i][0], CARDS[i][1], CARDS[i][2])]
    s.rng.shuffle(s.deck)


def render_game(nombres, azar, preguntar):
    s = Partida()
    s.rng = azar
    s.ask = preguntar
    s.players = []
    vistos = []
    for n in nombres:
        if n in vistos or len(n) == 0 or len(n) >= 7:
            raise ValueError
        vistos.append(n)
        s.players.append(Player(n))
    if len(vistos) not in [2, 3, 4, 5]:
        raise ValueError
    s.tiles = []
    for i in range(24):
        try:
            fila = BUILDINGS[i]
            s.tiles.append(Tile("building", Building(fila[0], fila[1], fila[2])))
        except KeyError:
            s.tiles.append(Tile(TILE_TYPES[i]))
    barajar(s)
    return s


def roll(azar):
    a = azar.randint(1, 6)
    b = azar.randint(1, 6)
    print("Dados:", a, b)
    return a, b


def home(s, j):
    s.players[j].sanity = s.players[j].sanity + 150
    return s


def jail(s, j):
    s.players[j].jail_count = 3
    s.players[j].status = "Jail"
    s.players[j].position = 6


def buy_building(s, j, e):
    if e.owner == None:
        if s.players[j].sanity >= e.get_cost():
            r = ""
            while r != "Y" and r != "YES" and r != "N" and r != "NO":
                print(s.players[j].name, "¿compras", e.name, "por", e.get_cost(), "?")
                r = s.ask("> ").upper()
            if r[0] == "Y":
                e.owner = j
                pay_rent(s, j, None, e.get_cost())


def upgrade_building(s, j, e):
    if e.owner == j and e.level < 2 and s.players[j].sanity - e.cost[e.level + 1] > -1:
        r = s.ask("¿Mejorar?")
        while not r.lower() in ["y", "n", "yes", "no"]:
            r = s.ask("¿Cómo?")
        if "y" in r.lower():
            e.level = e.level + 1
            s.players[j].sanity = s.players[j].sanity - e.cost[e.level]


def elegir(s, j):
    print("Tienes", [n for n in BUILDINGS if s.tiles[n].building.owner == j])
    vale = False
    while vale == False:
        try:
            n = int(s.ask("¿Cuál?"))
            vale = n >= 0 and s.tiles[n].building.owner == j
        except:
            print("No.")
    return s.tiles[n].building


def valor(s, j):
    v = 0
    for t in s.tiles:
        if t.tile_type == "building":
            if t.building.owner == j:
                v = v + t.building.get_cost()
    return v


def bankrupt(s, deuda, de, para):
    if valor(s, de) >= deuda:
        dado = 0
        while dado < deuda:
            e = elegir(s, de)
            dado = dado + e.get_cost()
            e.owner = para
        return False
    for t in s.tiles:
        if t.building and t.building.owner == de:
            t.building.owner = para
    s.players[de].status = "Bankrupt"
    return True


def pay_rent(s, de, para, deuda):
    while deuda > 0 and s.players[de].sanity > 0:
        deuda = deuda - 1
        s.players[de].sanity = s.players[de].sanity - 1
        if para != None:
            s.players[para].sanity = s.players[para].sanity + 1
    if deuda > 0:
        bankrupt(s, deuda, de, para)


def tax(s, casilla, j):
    if casilla == 9:
        pay_rent(s, j, None, 50)
    if casilla == 21:
        pay_rent(s, j, None, 75)


def chance(s, j):
    if s.deck == []:
        barajar(s)
    print("Carta:", s.deck[0].name)
    e = s.deck[0].effect
    s.deck = s.deck[1:]
    if e[0] == "roll_double":
        d = roll(s.rng)
        e = ("update_sanity", 50 if d[0] == d[1] else -50)
    if e[0] == "update_sanity" and e[1] < 0:
        pay_rent(s, j, None, abs(e[1]))
    if e[0] == "update_sanity" and e[1] > 0:
        s.players[j].sanity += e[1]
    for i in range(len(s.players)):
        if s.players[i].status in ["Normal", "Jail"]:
            if e[0] == "sanity_for_all":
                s.players[i].sanity += 20
            if e[0] == "birthday" and i != j:
                pay_rent(s, i, j, 20)
    if e[0] == "go_to_jail" or (e[0] == "lose_a_property" and valor(s, j) == 0):
        jail(s, j)
    elif e[0] == "lose_a_property":
        elegir(s, j).owner = None


def quedan(s):
    return len(s.players) - [p.status for p in s.players].count("Bankrupt")


def game_round(s, j):
    p = s.players[j]
    sigue = p.status != "Bankrupt"
    if p.jail_count > 0 and sigue:
        d = roll(s.rng)
        sigue = d[0] == d[1]
        if sigue:
            p.jail_count = 1
        p.update_jail_count()
    for vez in [1, 2, 3]:
        if sigue:
            d = roll(s.rng)
            if vez == 3 and d[0] == d[1]:
                jail(s, j)
                break
            for paso in range(d[0] + d[1]):
                p.update_position(1)
                if p.position == 0:
                    home(s, j)
            e = s.tiles[p.position].building
            if p.position == 3 or p.position == 15:
                chance(s, j)
            elif p.position == 18:
                jail(s, j)
            elif e == None:
                tax(s, p.position, j)
            elif e.owner == j:
                upgrade_building(s, j, e)
            elif e.owner == None:
                buy_building(s, j, e)
            else:
                pay_rent(s, j, e.owner, e.get_rent())
            sigue = d[0] == d[1] and p.status == "Normal" and quedan(s) >= 2


def game(s, max_turns=1000):
    while max_turns > 0 and quedan(s) > 1:
        for j in range(len(s.players)):
            if max_turns > 0 and quedan(s) > 1 and s.players[j].status != "Bankrupt":
                for p in s.players:
                    print(p.name, p.sanity)
                game_round(s, j)
                max_turns = max_turns - 1
    mejor = -1
    for j in range(len(s.players)):
        if s.players[j].status != "Bankrupt" and s.players[j].sanity + valor(s, j) > mejor:
            mejor = s.players[j].sanity + valor(s, j)
            gana = j
    print("¡Gana " + s.players[gana].name + "!")
    return gana


def avg(c, eje):
    if eje != "x" and eje != "y":
        raise ValueError(eje)
    elif eje == "x":
        return c[0] + (c[2] - c[0]) * 0.5
    return c[1] + (c[3] - c[1]) * 0.5


def get_properties(c, lado, nombre):
    x = avg(c, "x")
    y = avg(c, "y")
    a, b, d, e = c
    if lado == 0:
        return nombre, [a, b, d, b + 40], [x, y], [x, e - 10], [x, b + 20], [x, b + 50], 0
    if lado == 1:
        return nombre, [a, b, a + 40, e], [x, y], [d - 10, y], [a + 20, y], [a + 50, y], 270
    if lado == 2:
        return nombre, [a, e - 40, d, e], [x, y], [x, b + 10], [x, e - 20], [x, e - 50], 180
    if lado == 3:
        return nombre, [d - 40, b, d, e], [x, y], [a + 10, y], [d - 20, y], [d - 50, y], 90
    if lado == "corner":
        return nombre, [d - 90, b, d, b + 90], [x, y], None, [d - 45, b + 45], None, None
    raise ValueError


def set_dice(n, puntos):
    if n < 1 or n > 6:
        raise ValueError
    for punto in puntos:
        punto.set("visibility", "hidden")
    for cifra in ["3", "06", "036", "0156", "01356", "012456"][n - 1]:
        puntos[int(cifra)].set("visibility", "visible")


def init_ui(s):
    ui = new_picture()
    add_dice(ui)
    for i in range(24):
        g = add_tile(ui, "tile-" + str(i), BOXES[i])
        if i in BUILDINGS:
            p = get_properties(BOXES[i], SIDES[i], i)
            add_box(ui, p[1], COLOURS[i])
            add_text(ui, p[4], BUILDINGS[i][1], p[6])
            add_text(ui, p[3], "", p[6], "a" + str(i))
            add_text(ui, p[5], "", p[6], "b" + str(i))
        else:
            add_sign(g, i)
    for j in range(len(s.players)):
        add_token(ui, "token-" + str(j), [0, 0], TOKEN_COLOURS[j])
        add_text(ui, PLAYER_SPOTS[j], "", 0, "c" + str(j))
    add_text(ui, [380, 300], "", 0, "d")
    update_ui(ui, s)
    return ui


def update_ui(ui, s, j=None, d1=None, d2=None):
    nombres = {None: "---"}
    for i in range(len(s.players)):
        p = s.players[i]
        nombres[i] = p.name
        find(ui, "c" + str(i)).text = p.name + " " + str(p.sanity)
        find(ui, "c" + str(i)).set("fill", "red" if i == j else "black")
        move_token(find(ui, "token-" + str(i)), token_spot(p.position, i, p.jail_count > 0))
        if p.status == "Bankrupt":
            find(ui, "token-" + str(i)).set("display", "none")
            find(ui, "c" + str(i)).text = p.name + " en quiebra"
    find(ui, "d").text = ""
    for i in BUILDINGS:
        e = s.tiles[i].building
        find(ui, "a" + str(i)).text = str(e.get_rent())
        find(ui, "b" + str(i)).text = nombres[e.owner]
        if j != None and s.players[j].position == i:
            datos = (e.name, nombres[e.owner], e.level + 1, e.get_rent())
            find(ui, "d").text = "%s de %s, nivel %d, alquiler %d" % datos
    if d1 != None and d2 != None:
        set_dice(d1, find(ui, "die-1"))
        set_dice(d2, find(ui, "die-2"))
