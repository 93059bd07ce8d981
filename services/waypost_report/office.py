"""An office's own templates, pictures and fonts. Each of its files stands in for the bundled one of that name."""

from pathlib import Path

from waypost import Error, setting

BUNDLED = Path(__file__).with_name("templates")
FORMS = ("application.docx", "application.typ")
FONTS = (".ttf", ".otf", ".ttc")


def templates() -> dict[str, Path]:
    """By name. The folder is read for each document, so that an edit needs no restart."""
    files = _files(BUNDLED) | _own()
    return {name: path for name, path in files.items() if path.suffix.lower() not in FONTS}


def fonts() -> tuple[Path, ...]:
    return tuple(path for path in _own().values() if path.suffix.lower() in FONTS)


def mistake(name: str, cause: str) -> Error:
    return Error("bad_template", f"The template {name} cannot be used: {cause}")


def _own() -> dict[str, Path]:
    folder = setting("REPORT_TEMPLATES")
    if not folder:
        return {}
    if not Path(folder).is_dir():
        raise Error("bad_template", f"WAYPOST_REPORT_TEMPLATES names {folder}, which is not a folder.")
    own = _files(Path(folder))
    for name, path in own.items():
        if path.suffix == ".typ" and not path.stat().st_size:
            raise mistake(name, "it is empty. Save it again, or remove it to use the bundled one.")
        # Otherwise Application.doc would be passed over, and the bundled form printed with no word of it.
        if name.lower().startswith("application.") and not any(each in own for each in FORMS):
            raise mistake(name, f"name it {' or '.join(FORMS)}, and save it in that format.")
    return own


def _files(folder: Path) -> dict[str, Path]:
    # Word keeps a lock file, ~$name, beside a document that is open.
    paths = sorted(path for path in folder.iterdir() if path.is_file() and path.name[0] not in ".~")
    return {path.name: path for path in paths}
