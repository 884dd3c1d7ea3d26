"""Reads what a student's SVG picture of the table shows, and where."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree import ElementTree

_MOVE = re.compile(r"translate\(\s*(-?[\d.]+)[\s,]+(-?[\d.]+)")
_WRITTEN_CARD = re.compile(r"([♥♦♣♠]) ?(10|[2-9AJQK])|(10|[2-9AJQK]) ?([♥♦♣♠])")


class Mark(NamedTuple):
    text: str
    x: float
    y: float


@dataclass
class Scene:
    cards: list[Mark] = field(default_factory=list)
    """A card lying face down is called "back"."""
    texts: list[Mark] = field(default_factory=list)
    frames: list[tuple[float, float, float, float]] = field(default_factory=list)
    colours: set[str] = field(default_factory=set)
    outlines: int = 0
    home_made: bool = False
    """Whether the student drew cards of their own, in place of ours."""

    @property
    def words(self) -> str:
        return "\n".join(mark.text for mark in self.texts)

    @property
    def backs(self) -> int:
        return sum(mark.text == "back" for mark in self.cards)

    def framed(self, marks: list[Mark]) -> list[str]:
        """The text of each of these marks that is inside a highlight."""
        return [
            text
            for text, x, y in marks
            if any(a <= x <= c and b <= y <= d for a, b, c, d in self.frames)
        ]


def read_scene(svg: object) -> Scene | None:
    """None unless this is the text of a well-formed SVG picture."""
    if not isinstance(svg, str) or "<!ENTITY" in svg:
        return None
    scene = Scene()
    try:
        root = ElementTree.fromstring(svg.strip())
        _read(root, 0, 0, scene)
    except (ElementTree.ParseError, ValueError, RecursionError):
        return None
    if not scene.cards:
        _find_home_made_cards(scene)
    return scene if root.tag.rpartition("}")[2] == "svg" else None


def _read(element: ElementTree.Element, x: float, y: float, scene: Scene) -> None:
    if move := _MOVE.search(element.get("transform", "")):
        x, y = x + float(move[1]), y + float(move[2])
    tag = element.tag.rpartition("}")[2]
    left, top = x + _length(element, "x"), y + _length(element, "y")
    if "data-card" in element.attrib:
        scene.cards.append(Mark(element.attrib["data-card"], x, y))
        return
    scene.colours.update(element.get(key, "") for key in ("fill", "stroke", "style", "class"))
    scene.outlines += tag in ("rect", "path", "polygon")
    if tag == "text":
        scene.texts.append(Mark("".join(element.itertext()), left, top))
    if "data-highlight" in element.attrib:
        right, bottom = left + _length(element, "width"), top + _length(element, "height")
        scene.frames.append((left, top, right, bottom))
    for child in element:
        _read(child, x, y, scene)


def _length(element: ElementTree.Element, name: str) -> float:
    number = re.match(r"-?\d+(\.\d+)?", element.get(name, ""))
    return float(number[0]) if number else 0


def _find_home_made_cards(scene: Scene) -> None:
    """A card of the student's own is an outline, and a text that gives its suit and rank."""
    found = {}
    for text, x, y in scene.texts:
        if card := _WRITTEN_CARD.fullmatch(text.strip()):
            name = (card[1] or card[4]) + (card[2] or card[3])
            found[name] = Mark(name, x, y)
    if found and scene.outlines > len(found):
        scene.cards, scene.home_made = list(found.values()), True
