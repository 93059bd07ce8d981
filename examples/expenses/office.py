"""A small office site to run against. Like many real ones, it has no API and takes the same claim twice."""

import argparse
import asyncio
import os
import secrets
import socket
from html import escape

import uvicorn
from starlette.applications import Starlette
from starlette.datastructures import UploadFile
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

FIELDS = ("Employee", "Purpose", "Reference", "Details", "Amount")
COLUMNS = ("Number", *FIELDS, "Receipts", "Status")

SIGN_IN = """<form method="post" action="/sign-in">
<p><label>User <input name="user"></label>
<p><label>Password <input name="password" type="password"></label>
<p><button>Sign in</button></form>"""

NEW_CLAIM = """<form method="post" action="/claims" enctype="multipart/form-data">
<p><label>Employee <input name="Employee" required></label>
<p><label>Purpose <input name="Purpose" required></label>
<p><label>Reference <input name="Reference"></label>
<p><label>Details <textarea name="Details"></textarea></label>
<p><label>Amount <input name="Amount" type="number" step="0.01" required></label>
<p><label>Receipts <input name="Receipts" type="file" multiple></label>
<p><button>Submit</button></form>"""


class Office:
    def __init__(self, password: str, approve_after: float | None = None) -> None:
        self.claims: list[dict[str, str]] = []
        self._password = password
        self._approve_after = approve_after
        self._session = secrets.token_urlsafe()
        self.app = Starlette(
            routes=[
                Route("/", self.home),
                Route("/sign-in", self.sign_in, methods=["POST"]),
                Route("/claims/new", lambda request: _page(NEW_CLAIM)),
                Route("/claims", self.add_claim, methods=["POST"]),
            ]
        )

    async def home(self, request: Request) -> Response:
        if request.cookies.get("session") != self._session:
            return _page(SIGN_IN)
        head = "".join(f'<th scope="col">{name}' for name in COLUMNS)
        rows = "".join(
            "<tr>" + "".join(f"<td>{escape(each[name])}" for name in COLUMNS) for each in self.claims
        )
        return _page(
            f'<a href="/claims/new">New claim</a><table><caption>Claims</caption><tr>{head}{rows}</table>'
        )

    async def sign_in(self, request: Request) -> Response:
        form = await request.form()
        if (form.get("user"), form.get("password")) != ("robot", self._password):
            return _page(f"<p>Wrong user or password.{SIGN_IN}", 401)
        response = RedirectResponse("/", 303)
        response.set_cookie("session", self._session, httponly=True)
        return response

    async def add_claim(self, request: Request) -> Response:
        if request.cookies.get("session") != self._session:
            return _page(SIGN_IN, 401)
        async with request.form() as form:
            claim = {name: str(form.get(name, "")) for name in FIELDS}
            files = [each.filename or "" for each in form.getlist("Receipts") if isinstance(each, UploadFile)]
        claim |= {"Number": f"EX-{len(self.claims) + 1}", "Receipts": ", ".join(files), "Status": "Pending"}
        self.claims.append(claim)
        if self._approve_after is not None:
            asyncio.get_running_loop().call_later(self._approve_after, claim.update, {"Status": "Approved"})
        return RedirectResponse("/", 303)


def _page(body: str, status: int = 200) -> Response:
    return HTMLResponse(f'<!doctype html><html lang="en"><title>Office</title><h1>Office</h1>{body}', status)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=8710)
    parser.add_argument("--approve-after", type=float, default=8, metavar="SECONDS")
    arguments = parser.parse_args()
    listener = socket.create_server(("127.0.0.1", arguments.port))
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    office = Office(os.environ["WAYPOST_OFFICE_PASSWORD"], arguments.approve_after)
    uvicorn.Server(uvicorn.Config(office.app, log_level="warning")).run([listener])
