"""Stores a small mesh in a folder named after this release: `python tests/stored/make.py`."""

import asyncio
import json
import shutil
import sys
import tempfile
import time
from importlib.metadata import version
from pathlib import Path

HERE = Path(__file__).parent
sys.path[0] = str(HERE.parent)

from harness import Mesh, parked  # noqa: E402
from stored.dumps import DATABASES, dump  # noqa: E402


async def fill(mesh):
    """Gives what the callers were told, for the test to compare."""
    agents = [mesh.run(HERE / "keeper.py"), mesh.run("finance")]
    async with mesh.client() as alice, mesh.client("admin", ["mesh:admin"]) as admin:
        await admin.promote("keeper", "1")
        await admin.set_flag("keeper", "discount", 5)
        began = int(time.time()) - 1
        await admin.revoke(subject="mallory")

        stamp = await alice.submit("keeper.stamp", {"text": "once"}, key="stamp", wait=None)
        await alice.call("keeper.chat", {"messages": [{"role": "user", "content": "one"}]}, thread="chat")
        await alice.call("keeper.note", {"new": "old"})
        event = await alice.publish("keeper.ordered", {"order": 7}, key="ordered")
        scan = await alice.files.write("发票".encode(), "scan.txt")

        claim = await alice.submit("keeper.claim", {"scan": scan}, wait=30)
        await alice.answer(claim.id, claim.questions[0].id, "yes")
        claim = await alice.wait(claim.id, 30)
        nap, watch = await alice.submit("keeper.nap"), await alice.submit("keeper.watch", {"order": 7})

        payment = {"payment_id": "p1"}
        await alice.call("finance.record_payment", payment | {"amount": "5000", "currency": "CNY"})
        refund = await alice.call("finance.refund", payment | {"amount": "30", "reason": "late"}, key="small")
        large = await alice.submit(
            "finance.refund", payment | {"amount": "2000", "reason": "lost"}, key="large", wait=30
        )

        for task in (claim, nap, watch, large):
            await parked(mesh, task)
        for agent in agents:
            agent.terminate()
            agent.wait()
        queued = await alice.submit("keeper.stamp", {"text": "queued"})
        tasks = {"stamp": stamp, "claim": claim, "nap": nap, "watch": watch, "large": large, "queued": queued}
        return {
            "tasks": {name: task.id for name, task in tasks.items()},
            "stamp": stamp.output,
            "question": claim.questions[0].value,
            "event": event.id,
            "file": scan.file_id,
            "refund": refund,
            "began": began,
            "audit": [[each.id, each.actor, each.act, each.what] for each in await admin.audit()],
        }


def main():
    folder = HERE / version("waypost")
    if folder.exists():
        sys.exit(f"{folder} exists, and users may hold data like it. Keep it, and write a migration.")
    with tempfile.TemporaryDirectory() as scratch:
        made = Path(scratch, "made")
        with Mesh(Path(scratch, "mesh")) as mesh:
            told = asyncio.run(fill(mesh))
            shutil.copytree(mesh.home / "files", made / "files")
            shutil.copy(mesh.home / "master.secret", made)
            for database in DATABASES:
                (made / f"{database}.sql").write_text(dump(mesh, database, "--inserts"), "utf-8")
        (made / "told.json").write_text(json.dumps(told, indent=1) + "\n")
        shutil.move(made, folder)
    print(f"Stored {folder}.")


if __name__ == "__main__":
    main()
