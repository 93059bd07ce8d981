"""`waypost doctor`."""

import asyncio
import logging
from typing import Annotated

import msgspec
import typer

from waypost.cli.completing import action_names
from waypost.cli.output import Json, plain, print_json


def doctor(
    name: Annotated[
        str,
        typer.Argument(
            metavar="[AGENT[.ACTION]]",
            help="What must be running, and callable with this token.",
            show_default=False,
            autocompletion=action_names,
        ),
    ] = "",
    json: Json = False,
) -> None:
    """Find the first thing that is wrong, and say how to mend it.

    Checks, in order, the address, TLS, token, clock, registration, scopes, database, files, bus and
    collector, on each replica. It stores and deletes one small file. A warning does not fail it.
    """
    from waypost.cli.examination import examine

    async def main() -> list[dict[str, str]]:
        checks = []
        async for check, finding in examine(name):
            checks.append({"check": check, **msgspec.structs.asdict(finding)})
            if not json:
                verdict = "WRONG" if finding.verdict == "wrong" else finding.verdict
                print(plain(f"{verdict:<8} {check:<13} {finding.text}"), flush=True)
            if finding.verdict == "wrong":
                break
        return checks

    # The libraries would log the same failures, less clearly.
    logging.disable()
    checks = asyncio.run(main())
    if json:
        print_json({"checks": checks})
    if checks[-1]["verdict"] == "wrong":
        raise typer.Exit(1)
