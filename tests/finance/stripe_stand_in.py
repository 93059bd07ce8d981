"""A stand-in for the part of Stripe's API that finance uses, on loopback. It follows Stripe's documentation."""

import asyncio
import time
from contextlib import asynccontextmanager

from aiohttp import web
from stripe.params import ChargeListParams, RefundCreateParams, RefundListParams

PAGE = 2


def error(status, message, type="invalid_request_error"):
    return status, {"error": {"type": type, "message": message}}


def check_names(given, params):
    """The library's parameter types are generated from Stripe's OpenAPI specification."""
    assert {name.partition("[")[0] for name in given} <= set(params.__annotations__)


class StandIn:
    KEY = "sk_test_stand_in"

    def __init__(self):
        self.intents, self.charges, self.refunds = {}, [], []
        self.keys_sent, self._replies = [], {}
        self.new_status = "succeeded"
        # What happens to the next requests for a refund, in order.
        self.faults = []
        self.hanging = asyncio.Event()

    @asynccontextmanager
    async def serving(self):
        app = web.Application()
        app.router.add_route("*", "/v1/{kind}{id:(/.*)?}", self._handle)
        runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
        try:
            yield self
        finally:
            await runner.cleanup()

    def receive(self, amount, currency="usd", **fields):
        number = len(self.charges) + 1
        charge = {"object": "charge", "id": f"ch_{number}", "created": int(time.time()), "currency": currency}
        self.charges.append(
            charge | {"amount_captured": amount, "captured": True, "status": "succeeded"} | fields
        )
        self.intents[f"pi_{number}"] = {"object": "payment_intent", "latest_charge": charge["id"]}
        return {"payment_id": f"pi_{number}"}

    def book(self, charge, amount, metadata=None):
        self.refunds.append(
            {
                "object": "refund",
                "id": f"re_{len(self.refunds) + 1}",
                "created": int(time.time()),
                "charge": charge["id"],
                "amount": amount,
                "currency": charge["currency"],
                "status": self.new_status,
                "metadata": metadata or {},
            }
        )
        return self.refunds[-1]

    def change(self, refund, status, failure_reason=None):
        refund.update({"status": status} | ({"failure_reason": failure_reason} if failure_reason else {}))

    def prune_keys(self):
        """As Stripe may after 24 hours."""
        self._replies.clear()

    async def _handle(self, request):
        kind, id = request.match_info["kind"], request.match_info["id"][1:]
        if request.headers["Authorization"] != f"Bearer {self.KEY}":
            status, body = error(401, f"Invalid API Key provided: {request.headers['Authorization']}")
        elif request.method == "POST" and kind == "refunds":
            status, body = await self._post(request)
        elif id:
            found = (self.intents if kind == "payment_intents" else self._charges_by_id()).get(id)
            status, body = (200, found) if found else error(404, f"No such object: '{id}'")
        else:
            status, body = 200, self._list(kind, request.query)
        return web.json_response(body, status=status)

    def _charges_by_id(self):
        return {each["id"]: each for each in self.charges}

    def _list(self, kind, query):
        check_names(query, RefundListParams if kind == "refunds" else ChargeListParams)
        first, last = int(query.get("created[gte]", 0)), int(query.get("created[lt]", 2**40))
        items = [
            each
            for each in reversed(getattr(self, kind))
            if first <= each["created"] < last and query.get("charge") in (None, each.get("charge"))
        ]
        if after := query.get("starting_after"):
            items = items[[each["id"] for each in items].index(after) + 1 :]
        return {"object": "list", "url": f"/v1/{kind}", "data": items[:PAGE], "has_more": len(items) > PAGE}

    async def _post(self, request):
        form, key = dict(await request.post()), request.headers["Idempotency-Key"]
        check_names(form, RefundCreateParams)
        self.keys_sent.append(key)
        fault = self.faults.pop(0) if self.faults else None
        if isinstance(fault, int):
            return error(fault, "Turned away before the request was run.", "api_error")
        if key not in self._replies:
            self._replies[key] = form, self._create(form, fault)
        first_form, reply = self._replies[key]
        if fault == "hang":
            self.hanging.set()
            await asyncio.Future()
        if fault == "drop":
            request.transport.abort()
        return reply if form == first_form else error(400, "Other parameters.", "idempotency_error")

    def _create(self, form, fault):
        charge, amount = self._charges_by_id()[form["charge"]], int(form["amount"])
        live = [each for each in self.refunds if each["status"] not in ("failed", "canceled")]
        refunded = sum(each["amount"] for each in live if each["charge"] == charge["id"])
        if fault == "refuse":
            return error(400, f"Charge {charge['id']} has been charged back; cannot issue a refund.")
        if amount > charge["amount_captured"] - refunded:
            return error(400, "Refund amount is greater than unrefunded amount on charge.")
        if fault == "500 unbooked":
            return error(500, "Something went wrong.", "api_error")
        metadata = {name[9:-1]: value for name, value in form.items() if name.startswith("metadata[")}
        refund = dict(self.book(charge, amount, metadata))
        return error(500, "Something went wrong.", "api_error") if fault == "500 booked" else (200, refund)
