"""The buttons under a drill: only those of its present stage are shown."""

from textual.app import ComposeResult
from textual.widgets import Input

from cardtui.engine.errors import BadInput
from cardtui.training.drills.poker import BOTTOM, TIE, TOP
from cardtui.training.drills.question import number_answer
from cardtui.ui.move_keys import MOVE_KEYS
from cardtui.ui.screens.drills.state import CARD_SECONDS, RunState, Stage
from cardtui.ui.widgets.button import ActionButton, ButtonRow

ANSWER_KEYS = {str(move): key for move, key in MOVE_KEYS.items()} | {
    TOP: "up",
    BOTTOM: "down",
    TIE: "t,equals_sign",
}
_GO_ON = {Stage.READY: "Start", Stage.FLASHING: "Next cards", Stage.CORRECTING: "Go on"}


class Controls(ButtonRow):
    def compose(self) -> ComposeResult:
        for choice, keys in ANSWER_KEYS.items():
            yield _button(choice.capitalize(), f"answer({choice!r})", keys.split(",")[0], choice, once=True)
        yield _button("Slower", "faster(-1)", "down", "slower")
        yield _button("", "faster(1)", "up", "faster")
        yield _button("Less", "step(-1)", "down", "less")
        yield Input(id="number", restrict=r"[+-]?[0-9]{0,7}(\.[05]?)?", placeholder="0")
        yield _button("More", "step(1)", "up", "more")
        yield _button("Answer", "submit", "enter", "submit", primary=True, once=True)
        yield _button("", "go_on", "space", "go-on", primary=True)
        yield _button("Again", "again", "a", "again", primary=True, once=True)

    def show(self, state: RunState) -> None:
        shown, question = _shown(state), state.question
        entry = self.query_one(Input)
        if "number" in shown and not entry.display:
            entry.clear()
        for control in self.children:
            control.display = control.id in shown
            if question and control.id in question.choices:
                control.set_class(control.id not in question.replies, "-unavailable")
        self.query_one("#go-on", ActionButton).label = _GO_ON.get(state.stage, "")
        self.query_one("#faster", ActionButton).label = f"Faster than {CARD_SECONDS[state.speed]:g} s a card"
        self.screen.set_focus(entry if entry.display else None)

    def take_number(self) -> float:
        """What has been typed. The field is left empty for the next question."""
        entry = self.query_one(Input)
        if not any(map(str.isdigit, entry.value)):
            raise BadInput("First type the number, or step to it with the arrows.")
        number, entry.value = float(entry.value), ""
        return number

    def step(self, change: float) -> None:
        entry = self.query_one(Input)
        now = float(entry.value) if any(map(str.isdigit, entry.value)) else 0
        entry.value = number_answer(now + change)
        entry.action_end()


def _button(
    label: str, action: str, key: str, name: str, *, primary: bool = False, once: bool = False
) -> ActionButton:
    variant = "primary" if primary else "default"
    return ActionButton(
        label, f"screen.{action}", key=key, once=once, id=name, variant=variant, classes="big"
    )


def _shown(state: RunState) -> tuple[str, ...]:
    """The ids of the controls for this stage."""
    question = state.question
    speeds = ("slower", "faster") if question and question.deal else ()
    match state.stage:
        case Stage.CHOOSING if question:
            return question.choices
        case Stage.TYPING:
            return "less", "number", "more", "submit"
        case Stage.READY:
            return *speeds, "go-on"
        case Stage.DEALING:
            return speeds
        case Stage.FLASHING | Stage.CORRECTING:
            return ("go-on",)
        case Stage.REPORT:
            return ("again",)
    return ()
