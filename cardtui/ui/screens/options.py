"""The options, with a preview of the cards."""

from collections.abc import Iterable, Sequence

from textual.geometry import Size
from textual.widget import Widget

from cardtui.engine.notation import parse_cards
from cardtui.ui.art.cards import LARGE, card_size
from cardtui.ui.canvas import Canvas
from cardtui.ui.commands import Command
from cardtui.ui.screens.page import Page
from cardtui.ui.widgets.form import Field, Form, keyed_fields
from cardtui.ui.widgets.hands import Scene, Shown, draw_hands
from cardtui.ui.widgets.painted import Painted

_LABELS = {"four_colour": "Four-colour deck", "ascii": "ASCII only", "show_count": "Show the count"}
_PREVIEW = Scene([Shown((*parse_cards("As Kh Qd 7c"), None))])


class OptionsScreen(Page):
    heading = "Options"
    form: Form

    def __init__(self) -> None:
        super().__init__()
        self.form = Form(self._fields, lambda key, value: self.app.change_settings(**{key: value}))
        self._preview = Painted(self._paint_preview, ground="felt")

    def body(self) -> Iterable[Widget]:
        yield self._preview
        yield self.form
        yield Painted(lambda canvas: self.form.draw_help(canvas, self.notice), id="console")

    def fit(self, size: Size) -> None:
        self._preview.styles.height = card_size(size).height + (
            4 if card_size(size).height >= LARGE.height else 2
        )
        self.form.styles.margin = (1, 0, 0, 0)

    def hints(self) -> Sequence[Command]:
        return self.form.hints()

    def _fields(self) -> list[Field]:
        return keyed_fields(self.app.settings, _LABELS)

    def _paint_preview(self, canvas: Canvas) -> None:
        draw_hands(canvas, _PREVIEW, card_size(self.app.size))
