"""Reads an SVG tree as shapes on the page, however its elements are nested and transformed."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

Box = tuple[float, float, float, float]
Matrix = tuple[float, ...]
_STILL: Matrix = (1, 0, 0, 1, 0, 0)
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?")
_UNSEEN = ("hidden", "collapse")
_INHERITED = ("fill", "visibility", "display")


class Shape(NamedTuple):
    tag: str
    ids: tuple[str, ...]
    """Its own and those of the groups round it."""
    box: Box
    """For text, its anchor twice over."""
    angle: float
    text: str
    fill: str
    visible: bool
    switched: bool
    """Whether it has a `visibility` of its own, as a pip does."""

    @property
    def centre(self) -> tuple[float, float]:
        return (self.box[0] + self.box[2]) / 2, (self.box[1] + self.box[3]) / 2

    def within(self, box: Sequence[float]) -> bool:
        x1, y1, x2, y2 = self.box
        return (
            box[0] <= x1 + 0.5 and box[1] <= y1 + 0.5 and x2 - 0.5 <= box[2] and y2 - 0.5 <= box[3]
        )

    def covers(self, box: Sequence[float]) -> bool:
        """Whether it is that box, give or take an outline."""
        return all(abs(mine - theirs) <= 2 for mine, theirs in zip(self.box, box, strict=True))

    def meets(self, box: Sequence[float]) -> bool:
        x1, y1, x2, y2 = self.box
        return min(x2, box[2]) - max(x1, box[0]) > 0.5 and min(y2, box[3]) - max(y1, box[1]) > 0.5

    def overlaps(self, other: "Shape") -> bool:
        if self.tag == other.tag == "circle":
            reach = (self.box[2] - self.box[0] + other.box[2] - other.box[0]) / 2
            return math.dist(self.centre, other.centre) < reach - 0.5
        return self.meets(other.box)


def shapes_of(
    node: Any, matrix: Matrix = _STILL, ids: tuple[str, ...] = (), look: Mapping[str, str] = {}
) -> Iterator[Shape]:
    """`node` is a tag, its attributes, its words and its children."""
    tag, own, words, children = node
    if "style" in own:
        own = own | dict(re.findall(r"([\w-]+)\s*:\s*([^;]*[^;\s])", own["style"]))
    if "transform" in own:
        matrix = _times(matrix, _transform(own["transform"]))
    ids = (*ids, own["id"]) if "id" in own else ids
    look = {**look, **{name: own[name] for name in _INHERITED if name in own}}
    if corners := _corners(tag, own, matrix):
        xs, ys = zip(*corners, strict=True)
        angle = round(math.degrees(math.atan2(matrix[1], matrix[0]))) % 360
        visible = (
            look.get("visibility", "").lower() not in _UNSEEN and look.get("display") != "none"
        )
        box, fill = (min(xs), min(ys), max(xs), max(ys)), look.get("fill", "black").lower()
        yield Shape(tag, ids, box, angle, words, fill, visible, "visibility" in own)
    for child in children:
        yield from shapes_of(child, matrix, ids, look)


def _corners(tag: str, own: Mapping[str, str], matrix: Matrix) -> list[tuple[float, float]]:
    a, b, c, d, e, f = matrix

    def at(x: float, y: float) -> tuple[float, float]:
        return a * x + c * y + e, b * x + d * y + f

    def read(*names: str) -> list[float]:
        return [(*_numbers(own.get(name, "")), 0.0)[0] for name in names]

    if tag == "text":
        return [at(*read("x", "y"))]
    if tag == "circle":
        (x, y), radius = at(*read("cx", "cy")), read("r")[0] * math.hypot(a, b)
        return [(x - radius, y - radius), (x + radius, y + radius)]
    if tag == "ellipse":
        x, y, across, down = read("cx", "cy", "rx", "ry")
        return [at(x - across, y - down), at(x + across, y + down)]
    if tag == "rect":
        x, y, width, height = read("x", "y", "width", "height")
        return [at(x, y), at(x + width, y), at(x, y + height), at(x + width, y + height)]
    points = _numbers(own.get("points", "")) if tag in ("polygon", "polyline") else ()
    return [at(x, y) for x, y in zip(points[::2], points[1::2], strict=False)]


@lru_cache(maxsize=2048)
def _numbers(text: str) -> tuple[float, ...]:
    return tuple(filter(math.isfinite, map(float, _NUMBER.findall(text))))


@lru_cache(maxsize=512)
def _transform(text: str) -> Matrix:
    matrix = _STILL
    for name, inside in re.findall(r"(\w+)\s*\(([^)]*)\)", text):
        matrix = _times(matrix, _step(name, _numbers(inside)))
    return matrix


def _step(name: str, numbers: Sequence[float]) -> Matrix:
    first, second, third, *_ = (*numbers, 0, 0, 0)
    if name == "translate":
        return (1, 0, 0, 1, first, second)
    if name == "scale":
        return (first, 0, 0, second or first, 0, 0)
    if name == "rotate":
        cos, sin = math.cos(math.radians(first)), math.sin(math.radians(first))
        return _times((cos, sin, -sin, cos, second, third), (1, 0, 0, 1, -second, -third))
    return tuple(numbers) if name == "matrix" and len(numbers) == len(_STILL) else _STILL


def _times(outer: Matrix, inner: Matrix) -> Matrix:
    (a, b, c, d, e, f), (g, h, i, j, k, m) = outer, inner
    turned = (a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j)
    return (*turned, a * k + c * m + e, b * k + d * m + f)
