"""`waypost secrets`: the secrets that the manifests in `deploy/` mount."""

import base64
import json
from pathlib import Path
from secrets import token_hex
from typing import Annotated

import typer

from waypost.cli.output import print_json
from waypost.errors import Error, missing_extra

# On Kubernetes these are annotations on the agents' service accounts.
AGENTS = {
    "prereview": ["prereview:write", "mesh:publish:prereview_passed"],
    "policy": ["policy:write", "mesh:subscribe:prereview_passed", "mesh:publish:policy_matched"],
    "report": ["mesh:subscribe:policy_matched"],
    "finance": [],
}
OPTIONAL_AGENTS = {"assistant": ["*:*"]}
_YEAR_SECONDS = 365 * 86_400


def secrets(
    database_url: Annotated[str | None, typer.Option(help="Your own PostgreSQL, for the registry.")] = None,
    finance_database_url: Annotated[str | None, typer.Option(help="The same for the ledger.")] = None,
    files_url: Annotated[str | None, typer.Option(help="Your own object store.")] = None,
    folder: Annotated[
        Path | None,
        typer.Option(help="Write files here, for Compose. Run again, it renews only the agents' tokens."),
    ] = None,
) -> None:
    """Make a deployment's secrets, for `kubectl create -f -`. Stores that are not given are the trial's."""
    given = {
        "database-url": database_url,
        "finance-database-url": finance_database_url,
        "files-url": files_url,
    }
    for name, url in given.items():
        # An unset shell variable must not pass for a wish to use the trial's store.
        if url is not None and "://" not in url:
            raise Error("invalid_input", f"--{name} must be a URL, such as postgresql://... or s3://...")
    values = _fresh() | {name: url for name, url in given.items() if url}
    if folder:
        if (folder / "master-secret").exists() and any(given.values()):
            raise Error(
                "conflict", f"{folder} has its secrets already. To change a URL, edit its file there."
            )
        _write(folder, values)
        print(f"The secrets are in {folder}. Back it up: nothing stored can be read without master-secret.")
        return
    print_json(
        {
            "apiVersion": "v1",
            "kind": "Secret",
            "metadata": {"name": "waypost", "namespace": "waypost"},
            # So that applying a second set cannot replace the master secret, and with it lose all data.
            "immutable": True,
            "data": {name: base64.b64encode(value.encode()).decode() for name, value in values.items()},
        }
    )


def _fresh() -> dict[str, str]:
    passwords = {"waypost": token_hex(24), "finance": token_hex(24)}
    urls = {name: f"postgresql://{name}:{word}@postgres:5432/{name}" for name, word in passwords.items()}
    key, secret = token_hex(10), token_hex(24)
    identity = {
        "name": "waypost",
        "credentials": [{"accessKey": key, "secretKey": secret}],
        "actions": ["Admin", "Read", "Write", "List"],
    }
    return {
        "signing-secret": token_hex(32),
        "database-url": urls["waypost"],
        "finance-database-url": urls["finance"],
        "files-url": "s3://files/mesh?endpoint=http://objects:8333&region=us-east-1"
        f"&access_key_id={key}&secret_access_key={secret}",
        "postgres-password": token_hex(24),
        "databases.sql": "".join(
            f"create role {name} login password '{word}';\ncreate database {name} owner {name};\n"
            f"revoke all on database {name} from public;\n"
            for name, word in passwords.items()
        ),
        "objects.json": json.dumps({"identities": [identity]}),
        # Last, so that a folder that has it is complete.
        "master-secret": token_hex(32),
    }


def _write(folder: Path, values: dict[str, str]) -> None:
    try:
        from waypost_registry.core.auth import mint
    except ImportError as error:
        raise missing_extra("registry", error) from None

    def put(name: str, value: str) -> None:
        (folder / name).write_text(value)
        # Compose mounts each file as it is, for containers that run as other users. The folder keeps them private.
        (folder / name).chmod(0o644)

    folder.mkdir(0o700, parents=True, exist_ok=True)
    if not (folder / "master-secret").exists():
        if other := next(folder.iterdir(), None):
            raise Error("conflict", f"{folder} holds {other.name} but no master-secret. Name a new folder.")
        folder.chmod(0o700)
        for name, value in values.items():
            put(name, value)
    signing = (folder / "signing-secret").read_text().strip()
    for agent, scopes in (AGENTS | OPTIONAL_AGENTS).items():
        put(f"{agent}-token", mint(signing, f"agent:{agent}", scopes, _YEAR_SECONDS, agent))
