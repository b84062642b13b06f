"""Recipes: export options in a TOML file."""

import tomllib
from pathlib import Path
from typing import Any

from uwedge.core.errors import UwedgeError
from uwedge.core.options import parse_options
from uwedge.export.options import EXPORT_PARSERS


def read_recipe(path: Path) -> dict[str, Any]:
    """The checked options of a recipe, with its paths taken relative to the recipe's folder."""
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise UwedgeError(f"Cannot read the recipe {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise UwedgeError(f"The recipe {path} is not UTF-8 text. Save it as UTF-8.") from error
    except tomllib.TOMLDecodeError as error:
        raise UwedgeError(
            f"The recipe {path} is not valid TOML: {error}. Write one option a line, with text "
            'in straight quotes and / in paths, such as: calibration = "dives/reef"'
        ) from error
    given = {key.replace("-", "_"): value for key, value in table.items()}
    if len(given) < len(table):
        raise UwedgeError(f"The recipe {path} spells one option with both - and _. Keep one.")
    options = parse_options(given, EXPORT_PARSERS, lambda key: f"In the recipe {path}, {key!r}")
    for key, value in options.items():
        if not isinstance(value, Path) and key != "model":
            continue
        # In double quotes, TOML reads the \n of "dives\new" as a line break.
        if any(character < " " for character in str(value)):
            raise UwedgeError(
                f"In the recipe {path}, {key!r} is {str(value)!r}, which holds a control "
                "character. Write / instead of \\ in paths."
            )
        # A fleet's recipe is edited on Windows and run on Linux.
        resolved = path.parent / Path(str(value).replace("\\", "/")).expanduser()
        options[key] = str(resolved) if key == "model" else resolved
    return options
