"""A list of labelled values, changed by keys or by mouse."""

from bisect import bisect
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.geometry import Region

from cardtui.engine.keyed import Keyed
from cardtui.engine.rule_keys import Choice, Flag
from cardtui.ui.canvas import Canvas, clip
from cardtui.ui.commands import Command
from cardtui.ui.widgets.bars import draw_note
from cardtui.ui.widgets.scroller import Scroller

MAX_TEXT = 500
MAX_WIDTH = 62


class Field(NamedTuple):
    key: str
    label: str
    value: str
    choices: tuple[str, ...] = ()
    """What the arrows step through. With `typed`, these are only suggestions."""
    typed: bool = False
    help: str = ""
    changed: bool = False
    """Drawn to stand out."""
    words: bool = False
    """A letter starts typing here too, where it would otherwise run a command."""


def keyed_fields(values: Keyed, labels: Mapping[str, str]) -> list[Field]:
    """A field for each key, labelled by its name unless `labels` has better."""
    fields = []
    for (key, kind), value in zip(values.keys().items(), values.plain().values(), strict=True):
        label = labels.get(key, key.replace("_", " ").capitalize())
        if isinstance(kind, Flag):
            fields.append(Field(key, label, "yes" if value else "no", ("yes", "no"), help=kind.meaning))
        else:
            choices = tuple(kind.choices) if isinstance(kind, Choice) else ()
            fields.append(Field(key, label, str(value), choices, typed=not choices, help=kind.meaning))
    return fields


class Form(Scroller):
    """It holds no values: it shows what `fields` returns, and reports each edit to `change`.

    Up and Down pick a field and Left and Right step it. Enter, a digit or a click types into a typed one.
    """

    def __init__(
        self,
        fields: Callable[[], Sequence[Field]],
        change: Callable[[str, str], object],
        *,
        id: str | None = None,
    ) -> None:
        super().__init__(id=id)
        self._fields, self._change = fields, change
        self.typing: str | None = None

    @property
    def length(self) -> int:
        return len(self._fields())

    @property
    def field(self) -> Field:
        fields = self._fields()
        return fields[min(self.cursor, len(fields) - 1)]

    def commands(self) -> list[Command]:
        return [
            *super().commands(),
            Command("tab", "", partial(self.move, 1)),
            Command("shift+tab", "", partial(self.move, -1)),
            Command("left", "", partial(self._step, -1)),
            Command("right", "", partial(self._step, 1)),
            Command("enter", "", self._open),
        ]

    def hints(self) -> list[Command]:
        """For the key bar."""
        hints = [
            Command("up", "Up", partial(self.move, -1)),
            Command("down", "Down", partial(self.move, 1)),
            Command("right", "Change", partial(self._step, 1), bool(self.field.choices)),
        ]
        return hints + [Command("enter", "Type", self._open)] * self.field.typed

    def draw_help(self, canvas: Canvas, notice: str = "") -> None:
        """The chosen field's help, or a notice in its place."""
        draw_note(canvas, notice or self.field.help, canvas.look.bad if notice else canvas.look.dim)

    def type_key(self, event: events.Key) -> bool:
        """Take a key as text, if text is being typed or the key starts a value."""
        if self.typing is None:
            starts = str.isalnum if self.field.words else str.isdigit
            if not (self.field.typed and event.character and starts(event.character)):
                return False
            self.typing = ""
        if event.key == "escape":
            self.typing = None
        elif event.key == "backspace":
            self.typing = self.typing[:-1]
        elif event.is_printable and event.character:
            self.type_text(event.character)
        else:
            self.commit()
            if event.key == "enter" and self.field.words:
                self.move(1)  # to where letters are commands again
            return event.key == "enter"
        return True

    def type_text(self, text: str) -> None:
        if self.field.typed:
            self.typing = ((self.typing or "") + " ".join(text.splitlines()))[:MAX_TEXT]

    def commit(self) -> None:
        """Finish any typing. Nothing typed leaves the value as it was."""
        text, self.typing = self.typing, None
        if text and text.strip():
            self._change(self.field.key, text.strip())

    def select(self, index: int) -> None:
        self.commit()
        super().select(index)

    def paint(self, canvas: Canvas) -> None:
        look, fields = canvas.look, self._fields()
        label_width = max(cell_len(field.label) for field in fields) + 3
        width = min(canvas.width - 1, MAX_WIDTH)
        left, room = (canvas.width - width) // 2, width - label_width - 7
        for y, index in self.rows(canvas):
            field, chosen = fields[index], index == self.cursor
            row = Region(left, y, width, 1)
            if chosen:
                canvas.fill(row, look.selected)
            canvas.zone(row, Command("", field.key, partial(self.select, index)))
            canvas.put(left + 1, y, field.label, look.text.bold if chosen else look.dim)
            value = Region(left + label_width + 2, y, room + 2, 1)
            if chosen and self.typing is not None:
                canvas.put(value.x, y, f" {self.typing[-(room - 1) :]}_".ljust(value.width), look.lit)
            else:
                pen = look.accent if field.changed else look.text.bold
                canvas.centre(y, (clip(field.value, value.width), pen), at=value.x + value.width // 2)
            canvas.zone(value, Command("", field.key, partial(self._click, index, 0)))
            for x, arrow, step in (
                ((value.x - 3, " ◀ ", -1), (value.right, " ▶ ", 1)) if field.choices else ()
            ):
                canvas.put(x, y, arrow, look.accent if chosen else look.faint)
                canvas.zone(Region(x, y, 3, 1), Command("", field.key, partial(self._click, index, step)))

    def _click(self, index: int, step: int) -> None:
        self.select(index)
        if step:
            self._step(step)
        else:
            self._open()

    def _open(self) -> None:
        if self.field.typed:
            self.typing = ""
        else:
            self._step(1)

    def _step(self, step: int) -> None:
        field = self.field
        if field.choices:
            self._change(field.key, field.choices[_stepped(field, step) % len(field.choices)])


def _stepped(field: Field, step: int) -> int:
    """The place of the next choice. From a number that was typed, that is the nearest one on that side."""
    if field.value in field.choices:
        return field.choices.index(field.value) + step
    try:
        now, *numbers = (float(each.replace(",", "")) for each in (field.value, *field.choices))
    except ValueError:
        return min(step, 0)
    return bisect(numbers, now) + min(step, 0)
