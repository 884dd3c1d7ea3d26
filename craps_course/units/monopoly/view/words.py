"""The table's sentences: the question, the ending, and the board for a screen reader."""

from craps_course.units.monopoly.play.position import Position, tile_name
from craps_course.units.monopoly.play.record import Question
from craps_course.units.monopoly.play.scene import Scene


def asking(question: Question, position: Position) -> str:
    player, building = position.players[question.player], tile_name(question.tile)
    if question.kind == "roll":
        jailed = player.status == "Jail"
        return f"{player.name} to roll{', from jail' if jailed else ''}."
    if question.kind == "give":
        debt = f" still owes {question.amount}, and" if question.amount else ""
        return f"{player.name}{debt} must give up a building."
    if question.kind == "other":
        return question.prompt.strip()[-200:] or "Your program is waiting for an answer."
    return f"{player.name}, {question.kind} {building} for {question.amount}?"


def ending(scene: Scene) -> str:
    if scene.winner is None:
        return "That is enough practice. Start a new game to go on."
    players = scene.position.players
    left = sum(player.status != "Bankrupt" for player in players)
    how = "" if left == 1 else f" The game stopped with {left} players left."
    return f"{players[scene.winner].name} wins after {scene.turn:,} turns!{how}"


def described(position: Position) -> str:
    sentences = ["The board."]
    for seat, player in enumerate(position.players):
        place = "in jail" if player.status == "Jail" else f"on {tile_name(player.tile)}"
        held = "; ".join(
            f"{plot.short}, level {plot.level + 1}, rent {plot.rent}"
            for plot in position.holdings(seat).values()
        )
        standing = f"is {place} with {player.sanity} sanity, and owns {held or 'nothing'}"
        sentences.append(
            f"{player.name} {'is bankrupt' if player.status == 'Bankrupt' else standing}."
        )
    return " ".join(sentences)
