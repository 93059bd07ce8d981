"""Finds the policy files, and reads each by its kind."""

import os
from pathlib import Path

from charset_normalizer import from_bytes

from . import sheets, tables, yaml_file
from .policy import Document

BUNDLED = Path(__file__).parent / "data" / "policies.yaml"
YAML, TEXT, WORKBOOKS = (".yaml", ".yml"), (".csv", ".tsv"), (".xlsx", ".xlsm", ".xls", ".ods", ".et")
ENCODINGS = ["utf_8", "gb18030", "utf_16"]
LARGEST = 64 * 2**20


def find(places: str) -> list[Path]:
    """The files of a setting that lists files, folders and the word `bundled`."""
    found = []
    for place in filter(None, places.split(os.pathsep)):
        path = BUNDLED if place == "bundled" else Path(place).expanduser()
        found += sorted(filter(_holds_policies, path.glob("*"))) if path.is_dir() else [path]
    return found


def _holds_policies(path: Path) -> bool:
    # Excel keeps ~$name.xlsx beside a workbook that is open.
    return path.suffix.lower() in (*YAML, *TEXT, *WORKBOOKS) and not path.name.startswith((".", "~"))


def read(path: Path) -> list[Document]:
    """A mistake raises ValueError, starting with the file and, if it has one, the line."""
    try:
        if path.stat().st_size > LARGEST:
            raise ValueError(f"it is over {LARGEST // 2**20} MiB. Split it into several files")
        data = path.read_bytes()
        if path.suffix.lower() in WORKBOOKS:
            found = list(tables.of_workbook(path, data))
        elif (text := from_bytes(data, cp_isolation=ENCODINGS, threshold=1).best()) is None:
            raise ValueError("it is not text in UTF-8, GBK or UTF-16. Save it as UTF-8")
        elif path.suffix.lower() in (*TEXT, ".txt"):
            found = [tables.of_text(path, str(text), sheets.is_header)]
        else:
            return yaml_file.read(path, str(text))
    except OSError as error:
        raise ValueError(f"{path} cannot be read: {error.strerror}") from None
    except ValueError as error:
        raise ValueError(f"{path}, {error}") from None
    if not (documents := [document for table in found if (document := sheets.read(table))]):
        raise ValueError(f"{path}: no row has the columns' names, such as 编号, 政策名称, 适用地区 and 条件")
    return documents
