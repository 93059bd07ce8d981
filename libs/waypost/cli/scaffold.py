"""`waypost new`: a folder with an agent, its test, its Dockerfile and its manifests."""

from pathlib import Path
from typing import Annotated

import typer

from waypost.errors import Error
from waypost.wire import names

_TEMPLATES = Path(__file__).with_name("templates")


def new(name: Annotated[str, typer.Argument(help="The agent's name, which is also its folder's.")]) -> None:
    """Write a new agent, with its test, Dockerfile and Kubernetes manifests."""
    folder = Path(names.check_agent(name))
    if folder.exists():
        raise Error("conflict", f"{folder.absolute()} exists already. Choose another name, or move it away.")
    for template in _TEMPLATES.rglob("*.template"):
        path = folder / template.relative_to(_TEMPLATES).with_suffix("")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(template.read_text("utf-8").replace("{{name}}", name), "utf-8")
    print(f"Wrote {folder}/. Test it with `pytest {folder}`. Its README.md says how to run and deploy it.")
