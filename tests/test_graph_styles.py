import json

import pytest

from harness import parked
from waypost import Error


@pytest.fixture(autouse=True)
def styles(mesh, probe):
    mesh.start("styles")


def said(text):
    return {"messages": [{"role": "user", "content": text}]}


async def test_create_agent_takes_plain_messages_and_its_tools_are_durable(mesh, client, tag):
    task = await client.submit("styles.assistant", said(f"book {tag}"), wait=30)
    await parked(mesh, task)
    await client.answer(task.id, task.questions[0].id, "twice")
    messages = (await client.wait(task.id)).output["messages"]
    assert [message["role"] for message in messages] == ["assistant", "tool", "assistant"]
    assert messages[-1]["content"] == "3 messages, last: booked twice"
    assert mesh.journal(tag) == ["ran"]


async def test_a_models_tokens_arrive_as_updates(client):
    updates = [update async for update in client.stream("styles.chat", said("hi"))]
    tokens = [update.data for update in updates if update.kind == "token"]
    assert tokens == [{"text": text, "step": "node"} for text in ("1 ", "messages, ", "last: ", "hi")]
    assert updates[-1].task.output == {"messages": [{"role": "assistant", "content": "1 messages, last: hi"}]}


async def test_commands_route_through_a_subgraph_with_dataclass_state(client, tag):
    updates = [update async for update in client.stream("styles.routed", {"tag": tag})]
    assert updates[-1].task.output["path"] == ["start", "inner", "finish"]
    assert [update.data for update in updates if update.kind == "custom"] == [{"reached": "finish"}]


async def test_subgraphs_invoked_by_a_plain_node_keep_their_own_checkpoints_and_keys(mesh, client, tag):
    task = await client.submit("styles.invoking", {"tag": tag}, wait=30)
    await parked(mesh, task)
    await client.answer(task.id, task.questions[0].id, "yes")
    output = (await client.wait(task.id)).output
    assert (len(set(output["keys"])), output["note"]) == (3, None)
    assert mesh.journal(tag) == ["effect", "effect"]


@pytest.mark.parametrize(("input", "cause"), [({}, "tag"), ({"tag": "t", "count": 0}, "count")])
async def test_the_constraints_of_a_typed_dict_are_checked_at_the_door(client, input, cause):
    with pytest.raises(Error, match=f"invalid_input: .*{cause}"):
        await client.submit("styles.timed", input)


async def test_a_nodes_timeout_and_retry_policies_apply(client, tag):
    updates = [update async for update in client.stream("styles.timed", {"tag": tag})]
    assert updates[-1].task.output["result"] == "in time"
    assert [update.data for update in updates if update.kind == "reset"] == [{"step": "node"}]


async def test_the_store_and_the_runtime_context_are_there(client, tag):
    for count in (1, 2, 3):
        output = await client.call("styles.remember", {"tag": tag, "count": count})
    assert output["result"] == {
        "first": repr({"count": 1, "pair": (1, 2**70)}),
        "large": ["3"],
        "places": [[tag, "alice"]],
    }


async def test_the_functional_api_keeps_its_finished_tasks(mesh, client, tag):
    task = await client.submit("styles.functional", {"tag": tag})
    for value in ("first", "second"):
        (question,) = (await client.wait(task.id, 30)).questions
        await parked(mesh, task)
        await client.answer(task.id, question.id, value)
    assert (await client.wait(task.id)).output == {"doubled": [2, 4], "answer": "first", "more": "second"}
    assert sorted(mesh.journal(tag)) == ["1", "2"]


async def test_a_langgraph_project_runs_unchanged(mesh, client, tmp_path):
    package = tmp_path / "My Project" / "src" / "shop"
    package.mkdir(parents=True)
    (package / "__init__.py").touch()
    (package / "words.py").write_text("import os\nGREETING = os.environ['GREETING']")
    (package / "graph.py").write_text(
        "from langgraph.graph import START, MessagesState, StateGraph\n"
        "from .words import GREETING\n"
        "builder = StateGraph(MessagesState).add_node('hi', lambda s: {'messages': [('ai', GREETING)]})\n"
        "graph = builder.add_edge(START, 'hi').compile()\n"
        "def make(config: OnlyForTypeCheckers): return graph\n"
    )
    (package.parents[1] / ".env").write_bytes("\ufeffGREETING=你好\r\n".encode())
    graphs = {"greet": "./src/shop/graph.py:graph", "made": {"path": "shop.graph:make"}}
    config = package.parents[1] / "langgraph.json"
    config.write_text(json.dumps({"dependencies": ["."], "graphs": graphs, "env": ".env"}), "utf-8-sig")
    mesh.run(str(config))
    for action in graphs:
        assert (await client.call(f"my-project.{action}", said("hi")))["messages"][0]["content"] == "你好"


async def test_the_checkpointer_passes_langgraphs_conformance_suite(mesh, client):
    mesh.run("conformance")
    assert await client.call("conformance.check") == {
        "put": [17, []],
        "put_writes": [10, []],
        "get_tuple": [10, []],
        "list": [16, []],
    }
