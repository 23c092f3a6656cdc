"""Changes keys in a TOML file that the user also edits."""

from collections.abc import Mapping
from pathlib import Path

from cardtui.engine.configuration import plain_key
from cardtui.engine.errors import BadInput
from cardtui.storage.files import read_text, write_text


def set_keys(path: Path, values: Mapping[str, object]) -> None:
    """The file keeps its comments, its other keys, its permissions and any link that leads to it."""
    import tomlkit  # not needed on the way to a table

    try:
        text = read_text(path).replace("\N{NO-BREAK SPACE}", " ") if path.exists() else ""
        document = tomlkit.parse(text)
        spellings = {plain_key(typed): typed for typed in document}
        for key, value in values.items():
            document[spellings.get(key, key)] = value
        write_text(path, document.as_string())
    except tomlkit.exceptions.TOMLKitError as error:
        raise BadInput(f"{path} was not changed, as it is not valid TOML: {error}.") from None
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None
