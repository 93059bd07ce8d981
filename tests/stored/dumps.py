"""A local mesh's databases as plain SQL, which any supported PostgreSQL can load."""

import re
import subprocess

from waypost_registry.local import programs

DATABASES = ("waypost", "finance")
# What pg_dump says about itself and its session differs between versions. Rows hold no line breaks.
_OWN = re.compile(
    r"^(--.*|\\(un)?restrict .*|SET \w+ = .*;|SELECT pg_catalog\.set_config.*|)\n", re.MULTILINE
)


def url_of(mesh, database):
    return mesh.info["database_url"].replace("@/waypost?", f"@/{database}?")


def dump(mesh, database, *options):
    folder = programs.find(int((mesh.home / "postgres" / "PG_VERSION").read_text()))
    command = [folder / "pg_dump", "--no-owner", "--no-privileges", *options, url_of(mesh, database)]
    return _OWN.sub("", subprocess.check_output(command, encoding="utf-8"))
