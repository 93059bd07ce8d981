import json

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt

import waypost
from harness import until


@pytest.fixture(autouse=True)
def helper(mesh, probe):
    return mesh.start("helper")


async def chat(client, *calls):
    output = await client.call("helper.chat", {"messages": [{"role": "user", "content": json.dumps(calls)}]})
    return json.loads(output["messages"][-1]["content"])


async def test_a_model_gets_results_and_errors_as_tool_results(mesh, client, tag):
    value = {"config": 2**70, "self": "中"}
    calls = [("probe_peek", {"value": value}), ("probe_fail", {"how": "refuse"}), ("probe_fail", {"why": 1})]
    result, failure, refusal, *_ = await chat(client, *calls, *[("probe_pay", {"tag": tag})] * 2)
    assert (result[0], json.loads(result[1])) == ("success", value)
    assert failure == ["error", "out_of_stock: There are none left."]
    assert refusal[0] == "error" and refusal[1].startswith("invalid_input")
    assert mesh.journal(tag) == ["paid", "paid"]


async def test_a_model_can_do_no_more_than_its_caller(mesh, tag):
    async with mesh.client(scopes=["helper:write", "probe:read"]) as client:
        allowed, refused = await chat(client, ("probe_peek", {"value": "a"}), ("probe_pay", {"tag": tag}))
        assert await client.call("helper.find_tools", {"words": "peek pay"}) == [
            "helper_payTwice",
            "probe_peek",
            "probe_peek_through",
        ]
    assert allowed == ["success", "a"] and refused[1].startswith("forbidden")
    assert not mesh.journal(tag)


async def test_a_tool_that_needs_a_key_is_not_repeated_after_a_crash(mesh, client, helper, tag):
    task = await client.submit("helper.payTwice", {"tag": tag})
    await until(lambda: "held" in mesh.journal(tag))
    helper.kill()
    helper.wait()
    mesh.start("helper")
    mesh.release(f"{tag}-held")
    assert (await client.wait(task.id)).state == "completed"
    assert mesh.journal(tag) == ["paid", "paid", "held", "held"]


async def test_tools_work_in_a_plain_script(mesh, monkeypatch, tag):
    monkeypatch.setenv("WAYPOST_URL", mesh.url)
    monkeypatch.setenv("WAYPOST_TOKEN", mesh.token())
    peek, pay = waypost.tools("probe.peek", "probe.pay")
    assert (peek.description, list(peek.args)) == ("Give the value back.", ["value"])
    assert peek.invoke({"value": [1]}) == "[1]"
    await pay.ainvoke({"tag": tag})
    assert mesh.journal(tag) == ["paid"]
    with pytest.raises(waypost.Error, match=r"not_found: .*'nobody\.\*'"):
        waypost.tools("nobody.*")


async def test_a_graph_outside_the_mesh_pays_once_when_its_step_runs_again(mesh, monkeypatch, tag):
    monkeypatch.setenv("WAYPOST_URL", mesh.url)
    monkeypatch.setenv("WAYPOST_TOKEN", mesh.token())
    (pay,) = waypost.tools("probe.pay")

    def step(state):
        pay.invoke({"type": "tool_call", "id": "call_0", "name": pay.name, "args": {"tag": tag}})
        interrupt("Go on?")

    graph = StateGraph(dict).add_node(step).add_edge(START, "step").compile(InMemorySaver())
    for runs in (1, 2):
        for input in ({}, Command(resume=True)):
            graph.invoke(input, {"configurable": {"thread_id": "one"}})
        assert mesh.journal(tag) == ["paid"] * runs


@pytest.mark.parametrize(
    ("words", "tags", "names"),
    [
        ("", ["money"], ["find_tools", "payTwice"]),
        ("", ["money", "search"], ["find_tools"]),
        ("TWICE tools pay", [], ["payTwice", "find_tools"]),
        ("tool", [], ["find_tools"]),
        ("policies", [], ["find_tools"]),
        ("我要找工具", [], ["find_tools"]),
        ("ools", [], []),
        ("(.*", [], []),
    ],
)
async def test_actions_are_found_by_words_and_tags(mesh, words, tags, names):
    expected = [f"helper.{name}" for name in names]
    async with mesh.client(scopes=["helper:write"]) as client, mesh.http(scopes=["helper:write"]) as http:
        assert [each.name for each in await client.actions(words, tags=tags)] == expected
        reply = await http.get("/v1/actions", params={"words": words, "tags": ",".join(tags)})
    assert [each["name"] for each in reply.json()["actions"]] == expected


def test_the_command_line_searches_too(mesh):
    assert mesh.cli("actions", "twice", "--tag", "money").stdout == "helper.payTwice(tag)\n"
