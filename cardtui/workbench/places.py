"""Where the workbench keeps things. A file is named after what it was worked out for."""

from hashlib import sha256
from pathlib import Path

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.table import differences
from cardtui.storage.paths import save_file, settings_file
from cardtui.strategy.counting import System

LIMITS = ("min_bet", "max_bet")
DEALING = ("penetration", "other_players")
_NO_BEARING = ("min_side_bet", "max_side_bet", "perfect_pairs", "twenty_one_plus_three", "max_boxes")


def systems_folder() -> Path:
    return settings_file().parent / "systems"


def own_folder() -> Path:
    """The player's indices and ramps."""
    return settings_file().parent / "counting"


def surveys_folder() -> Path:
    return save_file().parent / "surveys"


def fingerprint(rules: BlackjackRules, system: System, *more: object, ignoring: tuple[str, ...] = ()) -> str:
    """Only the rules that differ from the defaults go in, so that a new rule key changes no name."""
    settings = sorted(differences(BlackjackRules(), rules))
    bearing = [each for each in settings if each.partition("=")[0] not in _NO_BEARING + ignoring]
    tags = [float(tag) for tag in system.tags + (system.red_tags or system.tags)]
    described = repr((bearing, tags, system.uses_true_count, system.pivot, *more))
    return sha256(described.encode()).hexdigest()[:16]
