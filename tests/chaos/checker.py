"""Judges a run from its records. It uses no code of the mesh, and works out for itself what should have happened."""

from collections import defaultdict
from decimal import Decimal

LOST, DOUBLED, STUCK = "accepted tasks lost", "effects doubled", "tasks stuck"
WRONG, UNBALANCED = "wrong outcomes", "faults in the books"

_EFFECTS = {
    "order": {"left", "right", "ship", "pack", "label"},
    "event": {"pack", "label"},
    "approval": {"review"},
    "quote": {"quote"},
    "mail": {"mail"},
}
_APPROVAL_LIMIT = Decimal("1000.00")


def check(history, effects, ledger, unended):
    """What is wrong, by kind. `unended` are the tasks, children included, that the mesh has not finished."""
    findings = {kind: [] for kind in (LOST, DOUBLED, STUCK, WRONG, UNBALANCED)}
    done, refunds = _group(effects, "request"), _group(ledger["refunds"], "payment_id")
    payments = _group(ledger["payments"], "payment_id")
    for request in history:
        found = [*_acknowledgements(request), *_repeats(done[request.key])]
        if request.outcome and request.kind == "refund":
            found += _refund(request, refunds[request.key])
        elif request.outcome and request.outcome[0] != "completed":
            found.append((WRONG, f"it ended as {request.outcome}"))
        elif request.outcome and request.kind == "payment":
            found += _payment(request, payments[request.input["payment_id"]])
        elif request.outcome and request.kind != "tally":
            found += _effects(request, done[request.key])
        for kind, text in found:
            findings[kind].append(f"{request.key} ({request.action} {' '.join(request.tasks[:1])}): {text}")
    for kind, text in (*_threads(history), *_books(ledger)):
        findings[kind].append(text)
    findings[STUCK] += [f"{task['action']} {task['id']} is {task['state']}" for task in unended]
    return findings


def _acknowledgements(request):
    if request.refusal:
        yield LOST if request.refusal.startswith("not_found") else WRONG, f"refused: {request.refusal}"
    elif not request.outcome:
        yield STUCK, "its caller never saw it end"
    elif request.outcome_later != request.outcome:
        yield LOST, f"it ended as {request.outcome}, and was later {request.outcome_later}"
    if len(set(request.tasks)) > 1:
        yield LOST, f"one key gave the tasks {request.tasks}"


def _repeats(effects):
    """An interrupted step may ask for its effect again, but only as the same task, under the same key."""
    for name, lines in _group(effects, "name").items():
        distinct = {(line["task"], line["key"], repr(line["value"])) for line in lines}
        # A mail server takes no key, so each line is one more mail.
        if len(lines if name == "mail" else distinct) > 1:
            yield DOUBLED, f"{name} happened as {sorted(distinct)}, in {len(lines)} lines"


def _effects(request, effects):
    output = request.outcome[1]
    if missing := _EFFECTS[request.kind] - {line["name"] for line in effects}:
        yield LOST, f"it completed without {sorted(missing)}"
    if request.kind == "order":
        output = output["value"]
    elif request.kind == "approval" and repr(output) != repr(list(request.answers.values())):
        yield WRONG, f"it was answered {request.answers}, and gave {output}"
    elif request.kind == "mail" or (request.kind == "quote" and output is None):
        return
    if others := [line for line in effects if repr(line["value"]) != repr(output)]:
        yield WRONG, f"it gave {output!r}, but {others[0]['name']} had {others[0]['value']!r}"


def _payment(request, booked):
    if [row["amount"] for row in booked] != [Decimal(request.input["amount"]) * 100]:
        yield LOST, f"the ledger has {booked}"


def _refund(request, booked):
    amount, (state, output) = Decimal(request.input["amount"]), request.outcome
    asked = amount > _APPROVAL_LIMIT
    if len(booked) > 1:
        yield DOUBLED, f"the ledger has {len(booked)} refunds"
    elif asked and not request.answers["approve"]:
        if booked or request.outcome != ("failed", "declined"):
            yield WRONG, f"it was declined, yet ended as {request.outcome} with {booked} in the ledger"
    elif state != "completed":
        yield WRONG, f"it ended as {request.outcome}"
    elif not booked:
        yield LOST, "its refund is not in the ledger"
    elif booked[0] != {
        "payment_id": request.key,
        "refund_id": output["refund_id"],
        "amount": amount * 100,
        "approved": asked,
    }:
        yield WRONG, f"it gave {output}, but the ledger has {booked[0]}"


def _threads(history):
    """Each task adds one to its thread, so n tasks must have seen the counts 1 to n."""
    counts = defaultdict(list)
    for request in history:
        if request.kind == "tally" and request.outcome and request.outcome[0] == "completed":
            counts[request.thread].append(request.outcome[1]["count"])
    for thread, seen in counts.items():
        if sorted(seen) != list(range(1, len(seen) + 1)):
            yield DOUBLED if max(seen) > len(seen) else LOST, f"thread {thread} counted {sorted(seen)}"


def _books(ledger):
    paid, refunded = (sum(row["amount"] for row in ledger[table]) for table in ("payments", "refunds"))
    debits = sum(row["amount"] for row in ledger["postings"] if row["amount"] > 0)
    credits = -sum(row["amount"] for row in ledger["postings"] if row["amount"] < 0)
    if not debits == credits == paid + refunded:
        yield UNBALANCED, f"debits {debits} and credits {credits}, for {paid} paid and {refunded} refunded"
    cash = sum(row["amount"] for row in ledger["postings"] if row["account"] == "cash")
    if cash != paid - refunded:
        yield UNBALANCED, f"cash is {cash}, for {paid} paid and {refunded} refunded"


def _group(rows, column):
    groups = defaultdict(list)
    for row in rows:
        groups[row[column]].append(row)
    return groups
