"""The words around a drill's felt."""

from textual.content import Content

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.money import CHIP, dollars
from cardtui.strategy.counting import System, count_text
from cardtui.training.drills.counting import tags_text
from cardtui.training.drills.question import BET
from cardtui.ui.screens.drills.state import RunState, Stage


def feedback(state: RunState, about: str, system: System | None, *, silent: bool) -> Content:
    """The correction, or before the first answer what the drill is `about`."""
    reply, question = state.last_reply, state.question
    if reply and state.stage is Stage.CORRECTING:
        return Content.styled(f"✗ {reply.text}", "$bad")
    if not question:
        return Content()
    if system and question.deal and state.stage is Stage.READY and question.deal[0].shuffled:
        return Content(_fresh_shoe(system, question.deal[0].rules))
    if silent:
        return Content.styled("No corrections until the end.", "$dim")
    if reply:
        return Content.styled("✓ Right", "$good") if reply.right else Content()
    if system and question.flashes:
        return Content.styled(_tags(system), "$dim")
    costs = f" Costs are for a bet of {dollars(BET * CHIP)}." if question.situation else ""
    return Content.styled(about + costs, "$dim")


def progress(state: RunState, *, silent: bool) -> Content:
    """As in "3 right   5 of 21 (1 again)"."""
    done = state.round
    if not (done and state.question):
        return Content()
    number = len(done.answers) if state.corrected else len(done.answers) + 1
    score = "" if silent else f"{done.correct} right   "
    repeats = f" ({done.repeats} again)" if done.repeats else ""
    return Content.assemble((score, "$good"), (f"{number} of {len(done.questions)}", "bold"), repeats)


def _tags(system: System) -> str:
    return f"{system.title}: {tags_text(system)}."


def _fresh_shoe(system: System, rules: BlackjackRules) -> str:
    return f"{_tags(system)} The shoe is fresh, so start from {count_text(system.start(rules))}."
