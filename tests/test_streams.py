import asyncio
import contextlib
import itertools
from collections.abc import AsyncIterator

import grpc
import pytest

from harness import until
from waypost import Agent, Error, SyncClient
from waypost.v1.streams_pb2 import JoinRequest, OpenRequest, Start
from waypost.v1.streams_pb2_grpc import StreamServiceStub


@pytest.fixture(autouse=True)
def piper(mesh):
    return mesh.start("piper")


@pytest.fixture
async def stub(mesh):
    async with mesh.channel() as channel:
        yield StreamServiceStub(channel)


async def collect(chunks):
    return [chunk async for chunk in chunks]


async def then_silence(*chunks):
    for chunk in chunks:
        yield chunk
    await asyncio.Event().wait()


async def settled(count):
    """The value of a growing count once it has stopped growing."""
    last = None
    while last != (last := count()) or not last:
        await asyncio.sleep(0.7)
    return last


async def test_each_chunk_is_answered_before_the_next_is_sent(client):
    answered = asyncio.Semaphore(0)
    sent = [b"", b"\0\xff", b"x" * 10**6, b"end"]

    async def in_turn():
        for chunk in sent:
            yield chunk
            await answered.acquire()

    got = []
    async for chunk in client.pipe("piper.echo", in_turn()):
        got.append(chunk)
        answered.release()
    assert got == sent


async def test_typed_chunks_keep_their_values(client):
    words = [{"text": "a\0中", "number": 2**70}, {"text": "b"}]
    assert await collect(client.pipe("piper.shout", words, {"mark": "?"})) == [
        {"text": "A\0中?", "number": 2**70},
        {"text": "B?", "number": 0},
        {"text": "alice", "number": 0},
    ]


async def test_one_side_carries_bytes_and_values_each_as_itself(client):
    sent = [b"a", "a", {"text": "b"}, b"\xff", b""]
    assert await collect(client.pipe("piper.mix", sent)) == [b"a", "a", "b", b"\xff", b""]
    with pytest.raises(Error, match="invalid_input: An input chunk does not fit"):
        await collect(client.pipe("piper.mix", [1]))


def test_plain_code_streams_from_a_client_and_from_an_action(mesh):
    with SyncClient(mesh.url, mesh.token()) as client:
        assert list(client.pipe("piper.echo", client.pipe("piper.echo", [b"a", b"b"]))) == [b"a", b"b"]
        assert client.call("piper.spell", {"text": "hi"})[:2] == ["H!", "I!"]


@pytest.mark.parametrize(
    ("chunk", "refusal"),
    [
        ({"text": "refuse"}, "太吵: Not that word"),
        ({"text": "crash"}, "internal: piper.shout raised ValueError. The agent's log"),
        ({"text": 1}, "invalid_input: An input chunk does not fit piper.shout: text"),
        (b"bytes", "invalid_input: An input chunk of piper.shout must be JSON"),
        ({"text": "x" * 10**6}, "too_large: A chunk is over the limit of 1,000,000 bytes"),
        ({"text": float("nan")}, "invalid_input: A chunk holds NaN"),
    ],
    ids=range(6),
)
async def test_a_failure_names_its_cause_while_the_caller_is_still_sending(client, chunk, refusal):
    with pytest.raises(Error, match=refusal):
        await collect(client.pipe("piper.shout", itertools.chain([chunk], itertools.repeat({"text": "a"}))))


async def test_output_before_a_failure_arrives_and_an_action_may_end_first(client):
    words, got = [{"text": "a"}] * 200, []
    with pytest.raises(Error, match="太吵"):
        async for word in client.pipe("piper.shout", [*words, {"text": "refuse"}]):
            got.append(word)
    assert len(got) == 200
    endless = itertools.chain(words, itertools.repeat({"text": "stop"}))
    assert len(await collect(client.pipe("piper.shout", endless))) == 200


async def test_streams_are_admitted_like_calls(mesh, client, probe):
    async with mesh.client(scopes=["piper:read"]) as reader:
        assert await collect(reader.pipe("piper.echo", [b"a"])) == [b"a"]
        with pytest.raises(Error, match=r"forbidden: .*piper:write"):
            await collect(reader.pipe("piper.shout", []))
    async with mesh.client(scopes=["piper:write"]) as writer:
        input = {"actions": ["piper.echo"]}
        assert await collect(writer.pipe("piper.through", [b"a"], input)) == [b"a"]
        with pytest.raises(Error, match=r"forbidden: .*piper:read"):
            await collect(writer.pipe("piper.through", [b"a"], input | {"as_caller": True}))
    with pytest.raises(Error, match=r"invalid_input: .*mark"):
        await collect(client.pipe("piper.shout", [], {"mark": 1}))
    with pytest.raises(Error, match="is not a two-way stream"):
        await collect(client.pipe("probe.echo", []))
    with pytest.raises(Error, match="is a two-way stream"):
        await client.call("piper.echo")


async def test_a_chain_does_not_deadlock_on_one_slot_and_is_cancelled_whole(mesh, client, tag):
    name = f"p{tag}"
    mesh.run("piper", NAME=name, SLOTS="1")
    input = {"actions": [f"{name}.echo", "piper.echo"], "tag": tag}
    async with contextlib.aclosing(client.pipe(f"{name}.through", then_silence(b"a"), input)) as output:
        assert await anext(output) == b"a"
    await until(lambda: mesh.journal(tag) == ["left", "left"])


async def test_a_source_that_fails_is_never_taken_for_the_end(mesh, client, tag):
    echoed = asyncio.Event()

    async def failing():
        yield b"a"
        await echoed.wait()
        raise OSError("The microphone is gone.")

    with pytest.raises(OSError, match="microphone"):
        async for _ in client.pipe("piper.echo", failing(), {"tag": tag}):
            echoed.set()
    assert await until(lambda: mesh.journal(tag)) == ["left"]


async def test_a_deadline_stops_the_action(mesh, client, tag):
    with pytest.raises(Error, match="deadline_exceeded"):
        await collect(client.pipe("piper.stall", [b"a"], {"tag": tag}, deadline=1))
    await until(lambda: mesh.journal(tag))


async def test_the_time_limit_counts_from_the_last_chunk_and_a_read_may_be_interrupted(client):
    async def slowly():
        for word in "abcd":
            yield word
            await asyncio.sleep(0.4)
        await asyncio.Event().wait()

    got = []
    with pytest.raises(Error, match=r"timeout: .* 1 s"):
        async for word in client.pipe("piper.pauses", slowly()):
            got.append(word)
    assert "…" in got and [word for word in got if word != "…"] == list("abcd")


async def test_a_slow_reader_holds_the_agent_back(mesh, client, tag):
    output = client.pipe("piper.flood", [], {"tag": tag, "count": 400})
    first = await anext(output)
    assert await settled(lambda: len(mesh.journal(tag))) < 100
    assert [int.from_bytes(chunk[:4]) for chunk in [first, *await collect(output)]] == list(range(400))


async def test_a_slow_agent_holds_the_caller_back(mesh, client, tag):
    sent = []

    async def source():
        for number in range(400):
            sent.append(number)
            yield bytes(2**18)

    total = asyncio.create_task(collect(client.pipe("piper.stall", source(), {"tag": tag})))
    assert await settled(lambda: len(sent)) < 100
    mesh.release(tag)
    assert await total == [400 * 2**18]


async def test_a_killed_agent_fails_the_stream(mesh, client, tag):
    agent = mesh.run("piper", NAME=f"p{tag}")
    output = client.pipe(f"p{tag}.echo", then_silence(b"a"))
    await anext(output)
    agent.kill()
    with pytest.raises(Error, match="unavailable"):
        await anext(output)


async def test_a_plain_grpc_client_streams_and_learns_the_outcome(mesh, stub):
    start = OpenRequest(start=Start(action="piper.shout", input='{"mark": "."}'))
    replies = await collect(stub.Open([start, OpenRequest(json='{"text": "a"}')], metadata=mesh.metadata()))
    assert [each.json for each in replies] == ['{"text":"A.","number":0}', '{"text":"alice","number":0}']
    for requests, status in (
        ([start, OpenRequest(json='{"text": "refuse"}')], grpc.StatusCode.FAILED_PRECONDITION),
        ([start, start], grpc.StatusCode.INVALID_ARGUMENT),
        ([OpenRequest(data=b"a")], grpc.StatusCode.INVALID_ARGUMENT),
    ):
        assert await stub.Open(then_silence(*requests), metadata=mesh.metadata()).code() == status
    guess = stub.Join(then_silence(JoinRequest(handle="a.b")), metadata=mesh.metadata())
    assert await guess.code() == grpc.StatusCode.UNAVAILABLE


@pytest.mark.parametrize("timeout", [None, 2])
async def test_a_cancelled_grpc_request_is_never_taken_for_the_end(mesh, stub, tag, timeout):
    async def abandon():
        start = OpenRequest(start=Start(action="piper.echo", input=f'{{"tag": "{tag}"}}'))
        call = stub.Open(
            then_silence(start, OpenRequest(data=b"a")), metadata=mesh.metadata(), timeout=timeout
        )
        await call.read()
        if not timeout:
            call.cancel()
        await call.code()

    await asyncio.gather(*(abandon() for _ in range(30)))
    await until(lambda: mesh.journal(tag).count("left") == 30)
    assert "ended" not in mesh.journal(tag)


def test_mistakes_in_a_stream_are_reported_at_import():
    async def untyped(chunks):
        yield

    async def returns(chunks: AsyncIterator[bytes]) -> bytes: ...

    async def good(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
        yield b""

    for function, options, remedy in (
        (untyped, {}, "Annotate"),
        (returns, {}, "yields"),
        (good, {"retries": 1}, "retries"),
    ):
        with pytest.raises(TypeError, match=remedy):
            Agent("a").stream(**options)(function)
