"""`waypost replay`: past tasks on a candidate, with the mesh played from their record."""

import json

import pytest

from harness import AGENTS, Mesh, parked, until
from waypost.wire import methods
from waypost.wire.recordings import ReadLog


@pytest.fixture(scope="module")
def mesh(tmp_path_factory):
    """One of its own, so that nothing but a replay could change the database."""
    with Mesh(tmp_path_factory.mktemp("replay")) as mesh:
        mesh.start("shopkeeper")
        mesh.start("lookalike")
        yield mesh


def command(mesh, *arguments, changes="", agent="shopkeeper", **env):
    return mesh.cli("replay", AGENTS / f"{agent}.py", *arguments, check=False, env={"CHANGES": changes} | env)


def replay(mesh, *arguments, **options):
    done = command(mesh, *arguments, "--json", **options)
    assert done.stdout, done.stderr
    found = json.loads(done.stdout)["replays"]
    assert done.returncode == any(each["verdict"] != "same" for each in found)
    return found


async def database(mesh):
    """A hash of every table but the leases, which heartbeats renew."""
    tables = await mesh.sql(
        "select tablename from pg_tables where schemaname = 'public' and tablename <> 'instances'"
    )
    hashes = (
        f"(select md5(string_agg(t::text, '' order by t::text)) from {name} as t) as {name}"
        for (name,) in tables
    )
    return dict((await mesh.sql(f"select {', '.join(hashes)}"))[0])


async def order(client, tag):
    task = await client.submit("shopkeeper.order", {"tag": tag, "counts": [1, 2, 1]})
    await client.publish("shop_picked", {"tag": tag, "carrier": "owl"})
    for value in ("Sign for 4?", "Really?"):

        async def asked(value=value):
            return [each for each in (await client.get(task.id)).questions if each.value == value]

        await client.answer(task.id, (await until(asked))[0].id, True)
    assert (await client.wait(task.id)).state == "completed"
    return task.id


async def chat(client, thread, text):
    messages = [{"role": "user", "content": text}]
    return await client.submit("shopkeeper.chat", {"messages": messages}, thread=thread, wait=None)


async def shout(client):
    file = await client.files.write(b"hello", "quiet.txt")
    return await client.submit("shopkeeper.shout", {"file": file}, wait=None)


async def test_the_same_code_does_the_same_and_sends_nothing_into_the_mesh(mesh, client, tag):
    ids = [await order(client, tag), (await shout(client)).id]
    ids += [(await chat(client, tag, word)).id for word in "abcdef"]
    ids += [(await client.submit("shopkeeper.errands", {"tag": tag}, wait=None)).id]
    ids += [(await client.submit("shopkeeper.refuse", wait=None)).id]
    before, effects = await database(mesh), mesh.journal(tag)
    assert await mesh.sql("select from thread_parts where list = 'replaced'")
    found = replay(mesh, *ids, "--ignore", "at")
    assert [(each["task"], each["verdict"]) for each in found] == [(id, "same") for id in ids], found
    path = ["reserve"] * 3 + ["total", "sign", "desk", "desk/stamp", "desk/confirm", "ship"]
    assert [visit["replayed"] for visit in found[0]["path"]] == path
    assert await database(mesh) == before
    assert mesh.journal(tag) == [*effects, "total", "stamp"]


async def test_a_candidate_that_differs_is_shown_and_sends_nothing_either(mesh, client, tag):
    id, loud = await order(client, tag), await shout(client)
    failed = await client.submit("shopkeeper.refuse", wait=None)
    total, before = (await client.get(id)).output["total"], await database(mesh)
    done = command(mesh, id, loud.id, failed.id, changes="audit fee event bang fixed")
    lines = [" ".join(line.split()) for line in done.stdout.splitlines()]
    assert (
        done.returncode == 1 and lines[0] == f"{id} shopkeeper.order different" and lines[-1] == "3 different"
    )
    assert {
        "+ audit",
        f"total: {total} → {total + 1}",
        f"output.total: {total} → {total + 1}",
        f'not in the record: publish shop_shipped {{"tag":"{tag}"}}',
        f'no longer made: publish shop_ordered {{"tag":"{tag}"}}',
        "output.size: 5 → 6",
        'output: nothing → "fine"',
    } <= set(lines), done.stdout
    assert await database(mesh) == before


async def act(client, case, **options):
    return (await client.submit("lookalike.act", {"case": case}, wait=None, **options)).id


async def test_a_small_difference_is_not_the_same_and_a_client_of_its_own_sends_nothing(mesh, client, tag):
    expected = dict.fromkeys(
        ("put", "thread", "number", "file_id", "code", "event", "unawaited"), "different"
    )
    expected |= dict.fromkeys(("key", "as_caller", "scope", "timeout", "client", "upload"), "stopped")
    ids = {case: await act(client, case, thread=tag if case == "thread" else None) for case in expected}
    await parked(mesh, (await client.tree(ids["unawaited"])).children[0])
    before = await database(mesh)
    # Fields with these names are left out, not the output, an event's data or an error's code.
    arguments = *ids.values(), "--ignore", "output", "--ignore", "data", "--ignore", "code"
    for changes, verdicts in (("", dict.fromkeys(expected, "same")), ("all", expected)):
        found = replay(mesh, *arguments, agent="lookalike", changes=changes)
        assert {case: each["verdict"] for case, each in zip(ids, found, strict=True)} == verdicts, found
    assert await database(mesh) == before


async def test_a_search_of_the_store_keeps_no_copy_of_what_it_passed_over(mesh, tag):
    async with mesh.client(f"ann{tag}") as ann, mesh.client(f"ben{tag}") as ben:
        await act(ann, "keep ann")
        await act(ben, "keep ben")
        id = await act(ben, "find ben")
    async with mesh.client("root", ["mesh:admin"]) as admin:
        assert (await admin.erase(f"ann{tag}")).items == 1
        log = b"".join((await admin._connection.request(methods.READ_LOG, ReadLog(id))).checkpoints)
    assert b'"diary"' in log and b'"ann"' not in log
    assert replay(mesh, id, agent="lookalike")[0]["verdict"] == "same"


async def test_a_call_that_is_not_in_the_record_is_reported_and_not_made(mesh, client, tag):
    (found,) = replay(mesh, await order(client, tag), changes="count")
    assert found["verdict"] == "stopped" and not found["result"]
    (request,) = found["not_in_record"]
    assert (request["name"], request["value"]) == ("shopkeeper.reserve", {"tag": tag, "count": 20})
    assert [(each["at"], each["replayed"]) for each in request["differences"]] == [("input.count", 20)]
    assert (mesh.journal(tag).count("reserved"), mesh.journal(tag).count("total")) == (3, 1)


@pytest.mark.parametrize(
    ("step", "path", "effects"),
    [
        ("sign", ["sign", "desk", "desk/stamp", "desk/confirm", "ship"], ["stamp"]),
        ("desk/confirm", ["desk", "desk/confirm", "ship"], []),
        ("4", ["total", "sign", "desk", "desk/stamp", "desk/confirm", "ship"], ["total", "stamp"]),
    ],
)
async def test_from_a_step_the_earlier_ones_do_not_run(mesh, client, tag, step, path, effects):
    id = await order(client, tag)
    earlier = mesh.journal(tag)
    (found,) = replay(mesh, id, "--from", step, changes="count")
    assert (found["verdict"], [visit["replayed"] for visit in found["path"]]) == ("same", path), found
    assert mesh.journal(tag) == earlier + effects


async def test_tasks_are_picked_by_action_and_a_thread_is_replayed_from_a_step(mesh, client, tag):
    ids = [(await chat(client, tag, word)).id for word in "abcd"]
    found = replay(mesh, "--action", "chat", "--before", ids[3], "--limit", 2, "--from", "reply")
    assert [(each["task"], each["verdict"]) for each in found] == [(ids[2], "same"), (ids[1], "same")]


async def test_a_candidate_is_retried_as_it_would_be_and_stops_at_a_wait_that_never_ended(mesh, client, tag):
    task = await client.submit("shopkeeper.errands", {"tag": tag}, wait=None)
    (found,) = replay(mesh, task.id, changes="crash")
    assert found["result"][-1]["replayed"]["code"] == "internal" and mesh.journal(tag) == ["crash"] * 2
    (found,) = replay(mesh, task.id, changes="wait")
    assert (found["verdict"], found["not_in_record"][0]["name"]) == ("stopped", "shop_never")


@pytest.mark.parametrize("action", ["pay", "mail"])
async def test_an_action_with_effects_is_refused_unless_it_points_at_test_systems(mesh, client, tag, action):
    task = await client.submit(f"shopkeeper.{action}", {"tag": tag}, key=tag, wait=None)
    refused = command(mesh, task.id)
    assert refused.returncode and "--test-systems" in refused.stderr and len(mesh.journal(tag)) == 1
    assert replay(mesh, task.id, "--test-systems")[0]["verdict"] == "same" and len(mesh.journal(tag)) == 2


async def test_what_cannot_be_replayed_says_why(mesh, client, tag):
    waiting = await client.submit("shopkeeper.order", {"tag": tag, "counts": [1]}, wait=60)
    _, second = [await chat(client, tag, word) for word in "ab"]
    await client.delete_thread("shopkeeper", tag)
    found = replay(mesh, waiting.id, second.id, await order(client, f"{tag}x"), "--from", "nowhere")
    assert {each["verdict"] for each in found} == {"not_replayed"}
    for each, words in zip(found, ("input_required", "has been deleted", "no step 'nowhere'"), strict=True):
        assert words in each["reason"]
    await client.cancel(waiting.id)
    await client.wait(waiting.id)


async def test_a_flag_has_its_recorded_value_unless_another_is_given(mesh, client, tag):
    mesh.cli("flag", "shopkeeper", "tip", "5")
    id = await order(client, tag)
    mesh.cli("flag", "shopkeeper", "tip", "0")
    assert replay(mesh, id)[0]["verdict"] == "same"
    ((difference,),) = (each["result"] for each in replay(mesh, id, "--flag", "tip=7"))
    assert (difference["at"], difference["replayed"] - difference["recorded"]) == ("output.total", 2)


async def test_a_candidate_goes_on_from_a_step_through_its_migration(mesh, client):
    task = await client.submit("shopkeeper.bill", wait=60)
    await client.answer(task.id, task.questions[0].id, 7)
    assert (await client.wait(task.id)).output == {"sum": 107}
    (found,) = replay(mesh, task.id, "--from", "tax", changes="renamed")
    assert found["verdict"] == "not_replayed" and "it has no" in found["reason"]
    (found,) = replay(mesh, task.id, "--from", "tax", changes="renamed migrated")
    assert [(visit["recorded"], visit["replayed"]) for visit in found["path"]] == [("tax", "add_tax")]
    assert found["result"] == [
        {"at": "output.sum", "recorded": 107},
        {"at": "output.amount", "replayed": 107},
    ]


async def test_a_breaker_skips_the_calls_that_it_skipped_then(mesh, client):
    outputs = [await client.call("shopkeeper.careful") for _ in range(2)]
    assert outputs == [["internal", "circuit_open"], ["circuit_open", "circuit_open"]]
    assert [each["verdict"] for each in replay(mesh, "--action", "careful")] == ["same", "same"]


async def test_only_an_admin_reads_a_record(mesh, client):
    task = await client.submit("shopkeeper.refuse", wait=None)
    token = mesh.token("alice", ["*:*", "mesh:operate"])
    done = command(mesh, task.id, WAYPOST_URL=mesh.url, WAYPOST_TOKEN=token)
    assert done.returncode and "mesh:admin" in done.stderr


async def test_a_threads_old_state_goes_with_the_task_that_replaced_it(mesh, client, tag):
    ids = [(await chat(client, tag, word)).id for word in "abcdef"]
    old = "select from thread_parts where list = 'replaced' and thread = (select thread from tasks where id = $1)"
    last = await chat(client, tag, "g")
    assert await mesh.sql(old, last.id)
    for id in ids:
        await client.delete(id)
    assert not await mesh.sql(f"{old} and replaced_by <> $1", last.id)
    assert replay(mesh, last.id)[0]["verdict"] == "same"


@pytest.mark.parametrize("how", ["thread", "subject"])
async def test_a_threads_old_state_goes_with_the_thread_and_with_its_subject(mesh, tag, how):
    async with mesh.client(tag) as client, mesh.client("root", ["mesh:admin"]) as admin:
        last = [await chat(client, tag, word) for word in "abcdef"][-1]
        ((thread,),) = await mesh.sql("select thread from tasks where id = $1", last.id)
        parts = "select list from thread_parts where thread = $1"
        assert ("replaced",) in map(tuple, await mesh.sql(parts, thread))
        await (client.delete_thread("shopkeeper", tag) if how == "thread" else admin.erase(tag))
    assert not await mesh.sql(parts, thread)
    assert bool(await mesh.sql("select from checkpoints where task = $1", last.id)) == (how == "thread")
