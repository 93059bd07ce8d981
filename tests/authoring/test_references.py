import re

import msgspec

from authoring.references import DOCS, pages
from waypost.wire.models import Limits
from waypost_registry.settings import Settings


def test_the_references_are_current():
    for path, text in pages():
        assert path.read_text("utf-8") == text, "Run `make references`."


def test_every_setting_is_listed():
    fields = (field for kind in (Settings, Limits) for field in msgspec.structs.fields(kind))
    names = {field.name.upper() for field in fields if field.type is not Limits}
    for folder in ("libs", "registry", "services"):
        for path in (DOCS.parent / folder).rglob("*.py"):
            names.update(re.findall(r'\bsetting\("(\w+)"\)', path.read_text("utf-8")))
    listed = re.findall(r"`WAYPOST_(\w+)", (DOCS / "settings.md").read_text("utf-8"))
    assert {"URL", "FINANCE_DATABASE_URL", "MAX_FILE_BYTES"} < names
    assert not names - set(listed)
