from cardtui.engine.notation import parse_cards
from cardtui.storage.history import each_round
from cardtui.ui.art.chips import Pile
from cardtui.ui.widgets.playing_card import PlayingCard

FOUR_HANDS = "8s 7h 8h Tc 8d 8c 3d Th 2c 2s 3h Kd 4s Ac 2d 9h"


def rounds(player):
    return list(each_round(player.app.save.database))


def moves(player):
    return player.screen.state.view.moves


def pieces(player):
    return list(player.screen.felt.pieces.values())


def cards_shown(player, tone=None):
    shown = (piece for piece in pieces(player) if isinstance(piece, PlayingCard) and piece.card)
    return {str(piece.card) for piece in shown if tone in (None, piece.art.tone)}


def card(player, name):
    (wanted,) = parse_cards(name)
    return next(piece for piece in pieces(player) if isinstance(piece, PlayingCard) and piece.card == wanted)


def piles(player):
    """From left to right."""
    found = (piece for piece in pieces(player) if isinstance(piece.art, Pile))
    return [piece.art.label for piece in sorted(found, key=lambda piece: piece.region.x)]


async def watch(player, clock, step=0.1):
    """Each frame of the animation, to its end."""
    while player.screen.state.moving:
        clock.now += step
        with player.app._context():
            player.screen.felt.draw()
        await player.pause()
        yield
