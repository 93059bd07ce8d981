"""`waypost check` says what a new version would break, and for whom."""

import json
from datetime import date
from typing import Annotated, Any, Literal

import pytest
from pydantic import BaseModel, Field, TypeAdapter, create_model

from harness import AGENTS, parked, until
from waypost import Error
from waypost.client.connection import Connection
from waypost.runtime.narrowing import narrowings, surprises
from waypost.runtime.shapes import Shape
from waypost.wire import methods
from waypost.wire.survey import ListWork, LoadWork, OfAgent

SHOP = AGENTS / "changing.py"


async def test_it_names_what_breaks_and_who_is_hit_and_takes_no_work(mesh, client, tag):
    name = f"c{tag}"
    env = {"NAME": name, "VERSION": "2"}
    old = mesh.run("changing", NAME=name, VERSION="1")
    async with mesh.client("bob") as bob:
        for each in (client, client, bob):
            await each.call(f"{name}.order", {"item": "tea"})
        await bob.wait((await bob.publish(f"{name}_sold", {"item": "tea"})).tasks[0])
    await client.call(f"{name}.count", {"step": 1}, thread="idle")
    paused = await client.submit(f"{name}.count", {"step": 0}, wait=30)
    await parked(mesh, paused)
    await parked(mesh, await client.submit(f"{name}.haggle"))
    old.terminate()
    old.wait()
    queued = await client.submit(f"{name}.order", {"item": "tea"})
    orphan = await client.submit(f"{name}.legacy")
    before = await mesh.sql(
        "select id, attempt, state from tasks where action like $1 order by id", f"{name}.%"
    )

    done = mesh.cli("check", SHOP, "--json", "--allow", "legacy", env=env, check=False)
    report = json.loads(done.stdout)
    assert (done.returncode, report["ok"], report["tasks"], report["threads"]) == (1, False, 4, 1)
    callers = {"alice": 3, "bob": 1}
    assert [tuple(each.values()) for each in report["breaks"]] == [
        (f"{name}.order", "input", "count is now required", callers, False),
        (f"{name}.order", "output", "the value may now be of the type string", callers, False),
        (f"{name}.legacy", "action", "it is gone", {"alice": 1}, True),
        (f"{name}_sold", "event", "item no longer takes the type string", {"bob": 1}, False),
    ]
    *tasks, thread = report["stuck"]
    assert {each["id"]: each["reason"] for each in tasks} == {
        paused.id: "it has no state field 'total'",
        queued.id: "it does not take the task's input (count: Field required)",
        orphan.id: "it has no action 'legacy'",
    }
    assert (thread["kind"], thread["caller"], thread["reason"]) == ("thread", "alice", tasks[0]["reason"])

    shown = mesh.cli("check", SHOP, env=env | {"MIGRATE": "1"}, check=False).stdout
    assert "  input: count is now required\n" in shown
    assert "recent callers: alice (3), bob (1)" in shown
    assert "Of 4 unfinished tasks and 1 idle thread, 2 would be stuck." in shown
    assert (
        await mesh.sql("select id, attempt, state from tasks where action like $1 order by id", f"{name}.%")
        == before
    )
    assert len(await mesh.sql("select from versions where agent = $1", name)) == 1
    assert len(await mesh.sql("select from audit where act = 'check' and what = $1", name)) == 2


async def test_a_version_without_threads_is_a_break_and_never_runs_on_one(mesh, client, tag):
    name = f"c{tag}"
    fresh = {"NAME": name, "VERSION": "1", "FRESH": "1"}
    old = mesh.run("changing", NAME=name, VERSION="1")
    await client.call(f"{name}.count", {"step": 1}, thread="t")
    breaks = json.loads(mesh.cli("check", SHOP, "--json", env=fresh, check=False).stdout)["breaks"]
    assert [each["reason"] for each in breaks] == ["it no longer keeps threads"]

    old.terminate()
    old.wait()
    task = await client.submit(f"{name}.count", {"step": 1}, thread="t")
    stuck = json.loads(mesh.cli("check", SHOP, "--json", env=fresh, check=False).stdout)["stuck"]
    assert [(each["id"], each["reason"]) for each in stuck] == [(task.id, "it keeps no thread")]
    mesh.run("changing", **fresh)

    async def is_declined():
        return "it keeps no thread" in ((await client.get(task.id)).blocked or "")

    await until(is_declined)


async def test_only_the_agent_or_an_admin_reads_its_work(mesh):
    requests = {
        methods.CONTRACTS: OfAgent("probe"),
        methods.LIST_WORK: ListWork("probe"),
        methods.LOAD_WORK: LoadWork("probe", "0" * 32),
    }
    for token in (mesh.token("asker", agent="asker"), mesh.token("olga", ["*:*", "mesh:operate"])):
        connection = Connection(mesh.url, token, patience=30)
        await connection.open()
        for method, request in requests.items():
            with pytest.raises(Error, match="forbidden: Checking probe needs that agent's token"):
                await connection.request(method, request)
        await connection.close()


async def test_an_agent_cannot_load_anothers_thread_under_its_own_name(mesh, client, tag):
    mesh.start("styles")
    await client.call("styles.tally", {"items": [1]}, thread=tag)
    (thread, *_) = await mesh.sql("select id from threads where action = 'styles.tally'")
    connection = Connection(mesh.url, mesh.token("other", agent="other"), patience=30)
    await connection.open()
    assert (await connection.request(methods.LOAD_WORK, LoadWork("other", thread["id"].hex, True))).gone
    await connection.close()


class Tree(BaseModel):
    children: list[Tree] = []


def model(**fields):
    return create_model("Model", **fields)


@pytest.mark.parametrize(
    ("old", "new", "reasons"),
    [
        (int, float, []),
        (int, int | None, []),
        (Literal["a"], Literal["a", "b"], []),
        (Literal["a", "b"], Literal["a"] | str, []),
        (Tree, Tree, []),
        (Any, Any, []),
        (tuple[int, int], list[int], []),
        (model(a=int), model(a=int, b=(int, 0)), []),
        (model(a=int), dict[str, int], []),
        (Annotated[int, Field(ge=5)], Annotated[int, Field(ge=1)], []),
        (float, int, ["the value no longer takes the type number"]),
        (int | None, int, ["the value no longer takes the type null"]),
        (Literal["a", "b"], Literal["a"], ['the value no longer takes "b"']),
        (str, Literal["a"], ["the value now takes only certain values"]),
        (str, date, ["the value must now meet format date"]),
        (int, Annotated[int, Field(le=9)], ["the value must now meet maximum 9"]),
        (dict[str, str], dict[str, int], ["* no longer takes the type string"]),
        (model(a=(int, 0)), model(a=int), ["a is now required"]),
        (model(a=int, b=int), model(a=int), ["b is no longer taken"]),
        (model(a=list[model(b=str)]), model(a=list[model(b=int)]), ["a[].b no longer takes the type string"]),
    ],
)
def test_changes_to_an_input(old, new, reasons):
    assert narrowings(Shape(old, "").schema, Shape(new, "").schema) == reasons


@pytest.mark.parametrize(
    ("old", "new", "reasons"),
    [
        (model(a=int), model(a=int, b=int), []),
        (int | None, int, []),
        (Any, model(a=int), []),
        (model(a=(int, 0)), model(b=int), ["a is gone"]),
        (model(a=int), model(a=(int, 0)), ["a may now be missing"]),
        (model(a=int), model(a=int | None), ["a may now be of the type null"]),
        (Literal["a"], Literal["a", "b"], ['the value may now be "b"']),
    ],
)
def test_changes_to_an_output(old, new, reasons):
    assert surprises(TypeAdapter(old).json_schema(), TypeAdapter(new).json_schema()) == reasons
