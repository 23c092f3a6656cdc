"""The player's own counter at a table: their system, the indices that they use, and their ramp."""

from pathlib import Path

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.errors import BadInput
from cardtui.odds.counting import indices_for
from cardtui.storage.files import read_text, write_text
from cardtui.storage.settings import Settings, load_settings
from cardtui.strategy.counting import Counter, Indices, Ramp, System, parse_ramp
from cardtui.workbench.places import DEALING, LIMITS, fingerprint, own_folder
from cardtui.workbench.system_files import load_system


def own_counter(rules: BlackjackRules, settings: Settings | None = None) -> Counter:
    """It may have to generate indices, which takes half a second. Its system and ramp alone are quick."""
    settings = settings or load_settings()
    system = own_system(settings)
    return Counter(system, own_indices(rules, system, settings.index_plays), own_ramp(rules, system))


def is_counting(rules: BlackjackRules, settings: Settings) -> bool:
    """Whether the player has taken up counting: in the options, or with indices or a ramp for these rules."""
    usual = Settings()
    if settings.grading == "count" or settings.show_count or settings.count_checks:
        return True
    if settings.system != usual.system or settings.index_plays not in (0, usual.index_plays):
        return True
    system = own_system(settings)
    return indices_file(rules, system).exists() or ramp_file(rules, system).exists()


def own_system(settings: Settings | None = None) -> System:
    try:
        return load_system((settings or load_settings()).system)
    except BadInput as error:
        raise BadInput(f"Your options name a counting system that cannot be used. {error}") from None


def own_indices(rules: BlackjackRules, system: System, how_many: int) -> Indices:
    """The whole of the list that the player has edited for these rules, or else the best so many."""
    path = indices_file(rules, system)
    return import_indices(path) if path.exists() else indices_for(rules, system, how_many)


def import_indices(path: Path) -> Indices:
    from cardtui.strategy.counting.index_csv import parse_indices  # not needed on the way to a table

    text = read_text(path)
    try:
        return parse_indices(text)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def export_indices(path: Path, indices: Indices) -> None:
    from cardtui.strategy.counting.index_csv import format_indices

    write_text(path, format_indices(indices))


def keep_indices(rules: BlackjackRules, system: System, indices: Indices) -> None:
    """Use them with this system at every table that has these rules of play."""
    export_indices(indices_file(rules, system), indices)


def forget_indices(rules: BlackjackRules, system: System) -> None:
    _delete(indices_file(rules, system))


def indices_file(rules: BlackjackRules, system: System) -> Path:
    return own_folder() / f"indices-{fingerprint(rules, system, ignoring=LIMITS + DEALING)}.csv"


def own_ramp(rules: BlackjackRules, system: System) -> Ramp | None:
    """The ramp that the player has taken to this table, if any."""
    path = ramp_file(rules, system)
    if not path.exists():
        return None
    text = read_text(path)
    try:
        return parse_ramp(text)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def keep_ramp(rules: BlackjackRules, system: System, ramp: Ramp | None) -> None:
    """Take a ramp to the table, or with None take it away."""
    if ramp is None:
        _delete(ramp_file(rules, system))
    else:
        write_text(ramp_file(rules, system), f"{ramp}\n")


def ramp_file(rules: BlackjackRules, system: System) -> Path:
    return own_folder() / f"ramp-{fingerprint(rules, system, ignoring=DEALING)}.txt"


def _delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"Cannot delete {path}: {error.strerror}.") from None
