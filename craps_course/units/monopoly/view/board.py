"""The whole board as SVG: the tiles, and the lawn inside them with the dice, card and players."""

import textwrap
from collections.abc import Iterator

from markupsafe import Markup

from craps_course.checking import Figure
from craps_course.play.tables import Table
from craps_course.ui.dashboard.markup import html, joined
from craps_course.units.monopoly.campus import BUILDINGS, COLOURS
from craps_course.units.monopoly.play.position import Position, tile_name
from craps_course.units.monopoly.play.scene import Scene
from craps_course.units.monopoly.view import tiles, words
from craps_course.units.monopoly.view.pieces import die, rect, text, token

MIDDLE = 380
ROW = 35


def board(table: Table, scene: Scene, before: Scene, chosen: int | None) -> str:
    """`before` is what was on the screen, and `chosen` the tile that is about to be given up."""
    position, moved = scene.position, len(scene.record.moves) == len(before.record.moves) + 1
    rolling = moved and scene.record.moves[-1].kind == "roll"
    faces = scene.dice or (0, 0)
    parts = [
        rect(130, 130, 500, 500, "mp-lawn"),
        text(MIDDLE, 164, "CAMPUS MONOPOLY", "mp-title"),
        text(MIDDLE, 194, f"Turn {scene.turn}" if scene.record.moves else table.caption, "mp-soft"),
        die(faces[0], MIDDLE - 42, 250, rolling) + die(faces[1], MIDDLE + 42, 250, rolling),
        *_notice(scene, chosen),
        *_players(scene),
        tiles.ring(position),
        *_outlines(scene, chosen),
        tiles.tokens(position, before.position if moved else position),
    ]
    image = '<svg class="mp-board" viewBox="0 0 760 760" role="img" aria-label="{}">{}</svg>'
    return html(image, words.described(position), joined(parts))


def own_drawing(svg: str, position: Position) -> str:
    """As an image, so that nothing in it can restyle the page or run."""
    image = '<img class="mp-board" alt="Your drawing. {}" src="{}">'
    return html(image, words.described(position), Figure("", svg).address)


def _outlines(scene: Scene, chosen: int | None) -> Iterator[str]:
    if (question := scene.question) is None or question.kind == "roll":
        return
    if question.kind == "give":
        for tile in scene.position.holdings(question.player):
            yield tiles.outline(tile, "mp-chosen" if tile == chosen else "mp-choosable")
    else:
        yield tiles.outline(question.tile, "mp-chosen")


def _notice(scene: Scene, chosen: int | None) -> Iterator[str]:
    """The winner, else the chance card, else the building in question."""
    question, position = scene.question, scene.position
    tile = chosen if question is None or question.kind in ("roll", "give") else question.tile
    if scene.winner is not None:
        name = position.players[scene.winner].name
        yield rect(190, 305, 380, 112, "mp-card", "#ffd978")
        yield token(scene.winner, name, 245, 362, 2.2)
        yield text(420, 362, f"{name} wins!", "mp-winner")
    elif scene.card:
        lines = textwrap.wrap(scene.card, 26)[:2]
        yield from _card("Chance", "#ffb066")
        for row, line in enumerate(lines):
            yield text(MIDDLE, 392 - 14 * len(lines) + 28 * row, line, "mp-wording")
    elif tile in BUILDINGS and (plot := position.plots.get(tile)):
        yield from _card(tile_name(tile), COLOURS[tile])
        facts = (("level", f"{plot.level + 1} of 3"), ("rent", plot.rent), ("value", plot.value))
        for column, (label, figure) in enumerate(facts):
            yield text(270 + 110 * column, 360, label, "mp-note")
            yield text(270 + 110 * column, 390, figure, "mp-figure")


def _card(title: str, colour: str) -> Iterator[str]:
    yield rect(205, 305, 350, 112, "mp-card")
    yield rect(211, 311, 338, 30, "mp-pill", colour)
    yield text(MIDDLE, 327, title, "mp-name")


def _players(scene: Scene) -> Iterator[str]:
    players, asked = scene.position.players, scene.question and scene.question.player
    top = 622 - ROW * len(players) + ROW / 2 - (5 - len(players)) * 12
    if players:
        yield text(442, top - 28, "sanity", "mp-soft mp-head")
        yield text(600, top - 28, "buildings · value", "mp-soft mp-head")
    for seat, player in enumerate(players):
        y, out = top + ROW * seat, player.status == "Bankrupt"
        computer = "computer" if scene.record.seats[seat].computer else ""
        note = {"Jail": f"in jail ({player.jail_count})", "Bankrupt": "bankrupt"}
        yield html('<g class="mp-player{}">', " mp-out" * out)
        if seat == asked:
            yield rect(146, y - 16.5, 466, 33, "mp-asked")
            yield html('<path class="mp-pointer" d="M153 {:g}l10 7l-10 7z"/>', y - 7)
        yield token(seat, player.name, 184, y, 0.9) + text(208, y, player.name, "mp-who")
        yield text(300, y, note.get(player.status, computer), "mp-soft mp-left")
        if not out:
            held = len(scene.position.holdings(seat))
            yield text(442, y, player.sanity, "mp-sanity")
            yield text(
                600, y, f"{held} · {scene.position.estate(seat)}" if held else "0", "mp-estate"
            )
        yield Markup("</g>")
