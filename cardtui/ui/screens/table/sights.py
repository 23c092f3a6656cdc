"""The felt's scene for a state."""

from textual.geometry import Size

from cardtui.ui.screens.table.counting import count_lines
from cardtui.ui.screens.table.felt.sight import Sight
from cardtui.ui.screens.table.recap import broke_recap
from cardtui.ui.screens.table.state import TableState
from cardtui.ui.widgets.board import Scene


def scene_of(state: TableState, size: Size) -> Scene:
    shown, view = state.shown, state.shown.view
    fresh = not (view.in_round or view.settlement)
    sat_out = shown.over and not view.wagers.boxes
    out_of_chips = state.broke and state.between_rounds and not state.moving
    sight = Sight(
        view=view,
        paid=shown.paid,
        over=shown.over,
        moving=state.moving,
        riffle=shown.riffle,
        twinkle=shown.twinkle,
        draft=state.draft,
        betting=fresh or sat_out or state.drafting,
        can_bet=state.can_bet and not state.moving,
        seat=state.settings.seat,
        face_down=state.face_down,
        turns_cards=state.turns_cards,
        edges=state.edges.get(state.draft.rules, {}),
        count=count_lines(state),
        recap=broke_recap(state.totals) if out_of_chips else (),
    )
    return state.game.scene(sight, size)
