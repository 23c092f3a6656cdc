"""What is said under the felt and in the coach's panel."""

from typing import NamedTuple

from cardtui.engine.money import BUY_IN, CHIP, dollars, signed
from cardtui.training.advice import Advice
from cardtui.training.remarks import Remark, remark
from cardtui.training.verdict import bet_verdict, verdict
from cardtui.ui.screens.table.coaching import Judged
from cardtui.ui.screens.table.counting import QUESTION, ramp_steps
from cardtui.ui.screens.table.felt.spots import edge_text
from cardtui.ui.screens.table.state import Entry, TableState

THINKING = "The coach is working it out…"
COACH_OFF = "The coach is off. O opens the options."
_LONGEST_RESULT = 150
_NUMBER_KEYS = 9


class Commentary(NamedTuple):
    message: str = ""
    aside: str = ""
    """Said last: why the next round cannot be dealt, say."""
    mode: str = ""
    basis: str = "chart"
    wants_tip: bool = False
    tip: Advice | None = None
    judged: Judged | None = None
    remark: Remark | None = None


def money_style(cents: float) -> str:
    return "bold $good" if round(cents) > 0 else "bold $bad" if round(cents) < 0 else "bold"


def price(cents: float) -> str:
    """A move's value, always to the cent, so that values line up."""
    return signed(cents) if round(cents) % CHIP else f"{signed(cents)}.00"


def wants_tip(state: TableState) -> bool:
    asked = state.coaching.asked is state.now
    if not state.view.legal or state.face_down:
        return False
    return asked if not state.ordinary else state.coach == "always" or (asked and state.coach != "off")


def commentary_on(state: TableState) -> Commentary:
    """Nothing is said until the cards that it is about are on the felt."""
    if state.dealing:
        return Commentary(mode=state.coach)
    coaching, basis = state.coaching, state.settings.grading if state.ordinary else "perfect"
    asked, judged = coaching.asked is state.now, None
    if state.coach != "off" and (asked or state.coach != "request"):
        judged = coaching.judged(basis, whole_round=not state.view.in_round)
    wanted = wants_tip(state)
    tip = coaching.answers.get(state.now) if wanted else None
    return Commentary(
        _message(state), _aside(state), state.coach, basis, wanted, tip, judged, _remark(state, judged)
    )


def _message(state: TableState) -> str:
    view, draft = state.view, state.draft
    if state.words.callout:
        return state.words.callout.text
    if state.face_down:
        return "Your cards are face down. Click one to turn it, or press U."
    if view.in_round:
        return state.game.prompt(view)
    if state.entry is Entry.AMOUNT or state.drafting:
        return _limits(state)
    if (settlement := view.settlement) is None:
        bets = (
            f"The bet is {dollars(draft.total)}"
            if state.fixed_bets
            else f"Bets are {draft.rules.limits_text()}"
        )
        return f"{bets}. Space deals; ? teaches the game."
    text = str(settlement)
    return text if len(text) <= _LONGEST_RESULT else f"{settlement.headline}: {signed(settlement.net)} in all"


def _limits(state: TableState) -> str:
    rules, (box, spot) = state.draft.rules, state.draft.place
    name = f"Box {box + 1}: {rules.spot_name(spot)}" if len(state.draft.boxes) > 1 else rules.spot_name(spot)
    if state.entry is Entry.AMOUNT:
        return f"{name} takes {rules.limits_text(spot)}. Type an amount, then press Enter."
    bets = presets(state)
    amounts = ", ".join(dollars(min(chips, rules.limits(spot)[1]) * CHIP) for chips in bets)
    edge = state.edges.get(rules, {}).get(spot)
    costs = (
        "" if edge is None or len(state.draft.boxes) == 1 else f" ({edge_text(edge)})"
    )  # narrow spots lack it
    return f"{name} takes {rules.limits_text(spot)}{costs}. Keys 1 to {len(bets)} bet {amounts}."


def presets(state: TableState) -> tuple[int, ...]:
    """What the keys from 1 upwards bet. On the main bet they follow the player's ramp, if there is one."""
    return ramp_steps(state)[:_NUMBER_KEYS] or state.draft.presets


def _aside(state: TableState) -> str:
    if state.broke:
        short = "the rest of this round" if state.view.in_round else "the smallest bet here"
        return f"You cannot cover {short}. B buys in for {dollars(BUY_IN)}."
    return QUESTION if state.entry is Entry.COUNT else state.aside


def _remark(state: TableState, judged: Judged | None) -> Remark | None:
    said = remark(judged.advice, judged.grade) if judged else None
    if judged and not said and state.coaching.asked is state.now and not state.view.in_round:
        said = Remark(verdict(judged.grade, judged.advice.cause), False)
    if judged and said and judged.mistakes > 1:
        more = "1 more mistake" if judged.mistakes == 2 else f"{judged.mistakes - 1} more mistakes"
        said = said._replace(reason=f"{said.reason} The log has {more}.".lstrip())
    bet = state.coaching.bet
    if not (said and said.mistake) and bet and bet.mistake and state.coach in ("review", "always"):
        return Remark(bet_verdict(bet), True)
    return said
