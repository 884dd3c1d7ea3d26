"""The pictures of the blackjack lessons, as SVG text, under the names that `picture` takes."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from craps_course.ui.drawing import Spot, arrow, box, code, label, node, on_felt
from craps_course.ui.theme import BLUE, CHALK, FAINT, GOLD, GREEN, INK, RED, SHADE
from craps_course.units.blackjack.card_shapes import Shape, card_back, card_face, fan

MOST_CARDS = 13


def _placed(shape: Shape, x: float, y: float) -> Markup:
    """`card_shapes` escapes its own text, since it may use only the standard library."""
    return Markup(shape.at(x, y))


def cards(hand: Sequence[str]) -> Markup:
    """A list of cards, each above its index."""
    if isinstance(hand, str) or len(hand) > MOST_CARDS:
        raise ValueError
    shapes = [
        _placed(card_face(face), 24 + 82 * at, 20)
        + code((59 + 82 * at, 138), str(at), GOLD, centred=True)
        for at, face in enumerate(hand)
    ]
    description = f"A list of cards, numbered from 0: {', '.join(hand) or 'none'}."
    return on_felt(max(36 + 82 * len(hand), 118), 160, description, *shapes)


def aces() -> Markup:
    hands = (
        ("♠A ♦6", "17", "no ace lowered"),
        ("♠A ♦6 ♥K", "27 → 17", "one ace lowered"),
        ("♠A ♥A ♣9", "31 → 21", "one ace lowered"),
        ("♠A ♥A ♦10", "32 → 22 → 12", "two aces lowered"),
    )
    shapes = []
    for x, (hand, steps, words) in zip((85, 255, 445, 635), hands, strict=True):
        held = fan(map(card_face, hand.split()))
        shapes += [
            _placed(held, x - held.width / 2, 20),
            label((x, 142), steps, GOLD, size=18, bold=True),
        ]
        shapes.append(label((x, 168), words, FAINT))
    description = "; ".join(f"{hand} scores {steps}, with {words}" for hand, steps, words in hands)
    return on_felt(740, 192, description, *shapes)


def _name(at: Spot, name: str, *path: Spot, colour: str = GOLD) -> Markup:
    """A variable, and the arrow from it to its value."""
    width = 9 * len(name) + 24
    tag = box(at, width, 32, colour, radius=16) + code(at, name, INK, centred=True)
    return arrow((at[0] + width / 2, at[1]), *path, colour=colour) + tag


def _list(left: float, middle: float, hand: str) -> Markup:
    held = hand.split()
    width = max(12 + 56 * len(held), 76)
    faces = Markup().join(_placed(card_face(face), 80 * at, 0) for at, face in enumerate(held))
    shrunk = Markup('<g transform="translate({:g} {:g}) scale(.7)">{}</g>')
    return (
        box((left + width / 2, middle), width, 86, SHADE, edge=FAINT)
        + shrunk.format(left + 10, middle - 35, faces)
        + ("" if held else label((left + width / 2, middle), "empty", FAINT))
    )


def alias() -> Markup:
    return on_felt(
        440,
        160,
        "The names mine and yours point at one list, which holds three cards.",
        _name((70, 40), "mine", (226, 56)),
        _name((70, 94), "yours", (226, 78), colour=BLUE),
        _list(232, 67, "♥K ♣2 ♠9"),
        label((220, 138), "One list, with two names"),
    )


def copy() -> Markup:
    return on_felt(
        440,
        250,
        "mine points at a list of two cards, and yours at another list of three.",
        _name((70, 62), "mine", (226, 62)),
        _name((70, 162), "yours", (226, 162), colour=BLUE),
        _list(232, 62, "♥K ♣2"),
        _list(232, 162, "♥K ♣2 ♠9"),
        label((220, 228), "Two lists"),
    )


def parameter() -> Markup:
    return on_felt(
        720,
        290,
        "Assigning to cards points it at a new list, and pile stays empty. Extending cards "
        "fills the list that pile points at too.",
        code((180, 28), "cards = [...]", RED, centred=True),
        _name((66, 96), "pile", (194, 96)),
        _name((66, 194), "cards", (194, 194), colour=BLUE),
        _list(200, 96, ""),
        _list(200, 194, "♦4 ♣J"),
        label((180, 264), "The name moves. The pile is still empty."),
        box((366, 145), 1, 250, FAINT),
        code((545, 28), "cards.extend([...])", GREEN, centred=True),
        _name((436, 110), "pile", (564, 134)),
        _name((436, 180), "cards", (564, 156), colour=BLUE),
        _list(570, 145, "♦4 ♣J"),
        label((545, 264), "The list changes, under both names."),
    )


def shared_hand() -> Markup:
    return on_felt(
        480,
        160,
        "Owl's hand and Fox's hand are the same list, which holds the ace of spades.",
        _name((130, 40), 'guests["Owl"]["hand"]', (364, 56)),
        _name((130, 94), 'guests["Fox"]["hand"]', (364, 78), colour=BLUE),
        _list(370, 67, "♠A"),
        label((240, 138), "Two records, but only one hand"),
    )


def croupier() -> Markup:
    lines = ('"up": ["♥7"]', '"down": "♣K"', '"score": 7')
    return on_felt(
        420,
        140,
        "The croupier shows a seven and hides a king. The score is 7.",
        _placed(card_face("♥7"), 26, 21),
        _placed(card_back(), 108, 21),
        *(code((240, 42 + 28 * row), line) for row, line in enumerate(lines)),
    )


def a_round() -> Markup:
    steps = (
        "take_bets",
        "first_turn",
        "croupier_first_turn",
        "game_turn",
        "croupier_play",
        "settle",
    )
    heights = [36 + 62 * row for row in range(len(steps))]
    return on_felt(
        560,
        382,
        f"A round calls {', '.join(steps)}. A blackjack skips from the deal to settle, and "
        "game_turn repeats until game_over.",
        *(
            box((280, y), 210, 36, CHALK) + code((280, y), step, INK, centred=True)
            for y, step in zip(heights, steps, strict=True)
        ),
        *(arrow((280, y + 18), (280, y + 41)) for y in heights[:-1]),
        arrow((175, 98), (130, 98), (130, 346), (171, 346), colour=GOLD),
        label((70, 222), "someone has\na blackjack", GOLD),
        arrow((385, 232), (420, 232), (420, 212), (389, 212), colour=BLUE),
        label((484, 222), "again, until\ngame_over", BLUE),
    )


def an_object() -> Markup:
    return on_felt(
        460,
        170,
        "During pot.pour(), pot and self point at one Teapot, with its cups and phase.",
        _name((70, 44), "pot", (226, 60)),
        _name((70, 98), "self", (226, 82), colour=BLUE),
        box((332, 71), 200, 100, SHADE, edge=FAINT),
        label((332, 42), "a Teapot", bold=True),
        code((252, 72), "cups: 1"),
        code((252, 98), 'phase: "ready"'),
        label((230, 146), "During pot.pour(), self is another name for pot"),
    )


def duel() -> Markup:
    return on_felt(
        680,
        200,
        "new_game leads from any phase to player. A safe hit stays there. stay, a bust or the "
        "player's blackjack leads to over.",
        node((76, 100), 100, '"idle"'),
        node((306, 100), 110, '"player"', GOLD),
        node((604, 100), 100, '"over"'),
        arrow((126, 100), (247, 100)),
        label((186, 84), "new_game"),
        arrow((361, 100), (550, 100)),
        label((455, 72), "stay, a bust, or the\nplayer's blackjack"),
        arrow((286, 78), (286, 46), (326, 46), (326, 74)),
        label((306, 28), "hit, to 21 or less"),
        arrow((604, 122), (604, 156), (306, 156), (306, 126)),
        label((455, 174), "new_game"),
    )


PICTURES: dict[str, Callable[..., str]] = {
    "cards": cards,
    "aces": aces,
    "alias": alias,
    "copy": copy,
    "parameter": parameter,
    "shared_hand": shared_hand,
    "croupier": croupier,
    "round": a_round,
    "self": an_object,
    "duel": duel,
}
