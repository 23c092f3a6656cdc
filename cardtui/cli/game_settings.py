"""The options for a run of the game, with the names in them looked up."""

from dataclasses import replace

from cardtui.engine.errors import BadInput, nearest, quoted
from cardtui.storage.settings import Settings, explained_fault, read_settings


def game_settings() -> tuple[Settings, list[str]]:
    """As `read_settings`, but a name that names nothing is a mistake too."""
    settings, faults = read_settings()
    for key, look_up in (("system", _look_up_system), ("card_back", _look_up_back)):
        name, default = getattr(settings, key), getattr(Settings, key)
        try:
            if name != default:
                look_up(name)
        except BadInput as error:
            settings = replace(settings, **{key: default})
            faults.append(explained_fault(f"{key}: {error}"))
    return settings, faults


def _look_up_system(name: str) -> None:
    from cardtui.strategy.counting import find_system

    if not find_system(name):
        from cardtui.workbench.system_files import load_system

        load_system(name)


def _look_up_back(name: str) -> None:
    from cardtui.ui.art.backs import BACKS

    if name not in BACKS:
        raise BadInput(f"{quoted(name)} is not a card back. {nearest(name, BACKS)}")
