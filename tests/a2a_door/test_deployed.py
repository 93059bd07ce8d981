"""The door on several replicas, and behind a proxy."""

import asyncio
import contextlib
import datetime
import ipaddress
import json
import ssl

import aiohttp
import pytest
from a2a import types as a2a
from a2a.utils import errors
from aiohttp import web
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from a2a_door.calling import connect, output, script, state, value
from a2a_door.receiver import Receiver
from deployed.servers import Deployment
from harness import until


@pytest.fixture
async def replicas(mesh, tmp_path, tag):
    await mesh.sql(f"create database d{tag}")
    url = mesh.info["database_url"].replace("@/waypost?", f"@/d{tag}?")
    settings = {"WAYPOST_PUSH_HOSTS": "http://127.0.0.1:*", "WAYPOST_MAX_CONNECTIONS": "3"}
    with Deployment(tmp_path, url, **settings) as deployment:
        await asyncio.to_thread(deployment.add_replicas, 2)
        yield deployment


def numbers(artifacts):
    return [value(part) for each in artifacts if each.artifact_id == "custom" for part in each.parts]


@pytest.mark.outside
async def test_a_client_that_left_subscribes_on_another_replica_and_misses_nothing(replicas, tag):
    first, second = replicas.replicas
    await asyncio.to_thread(replicas.agent, script("talker"), "talker", first, second)
    async with Receiver() as hook:
        async with (
            connect(f"{first.url}/a2a/talker", replicas.token()) as caller,
            contextlib.aclosing(
                caller.stream("count", tag, task_push_notification_config={"url": hook.url})
            ) as stream,
        ):
            task = (await anext(stream)).task
            async for event in stream:
                if numbers([event.artifact_update.artifact]) == [3]:
                    break
        await until(lambda: replicas.sql("select from pushes where due is null and told = 'working'"))
        first.kill()
        replicas.release(f"{tag}-3")

        async with connect(f"{second.url}/a2a/talker", replicas.token()) as caller:

            async def at_five():
                about = (await caller.get(task)).status.message.metadata
                return "done" in about and about["done"] == 5

            await until(at_five)
            subscription = caller.subscribe(task)
            now = (await anext(subscription)).task
            assert (state(now), now.context_id, numbers(now.artifacts)) == (
                "working",
                task.context_id,
                [1, 2, 3, 4, 5],
            )
            replicas.release(f"{tag}-5")
            rest = [event async for event in subscription]
        assert numbers(event.artifact_update.artifact for event in rest) == [6, 7, 8, 9, 10]
        assert state(rest[-1].status_update) == "completed"
        await until(lambda: "completed" in hook.states)


@pytest.mark.outside
async def test_streams_and_waits_count_as_connections_until_their_client_leaves(replicas, tag):
    await asyncio.to_thread(replicas.agent, script("desk"), "desk")
    async with connect(f"{replicas.replicas[0].url}/a2a/desk", replicas.token()) as caller:
        streams = [caller.stream("work", tag) for _ in range(2)]
        for stream in streams:
            await anext(stream)
        waiting = asyncio.create_task(caller.send("work", tag))
        await until(lambda: len(replicas.journal(tag)) == 3)
        with pytest.raises(errors.InternalError) as refused:
            await caller.list()
        assert refused.value.data == {"code": "overloaded"}

        async def served():
            with contextlib.suppress(errors.InternalError):
                return await caller.list()

        waiting.cancel()
        assert [state(task) for task in (await until(served)).tasks] == ["working"] * 3
        for stream in streams:
            await stream.aclose()


def certificate(folder):
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=proxy")
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
    host = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    pem = serialization.Encoding.PEM
    (path := folder / "proxy.pem").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
        + builder.add_extension(host, False).sign(key, hashes.SHA256()).public_bytes(pem)
    )
    return path


@contextlib.asynccontextmanager
async def proxy(target, pem):
    """Serves `target` with TLS, on another port and under /mesh."""

    async def forward(request):
        assert request.path.startswith("/mesh/")
        headers = {name: value for name, value in request.headers.items() if name.lower() != "host"}
        headers |= {
            "x-forwarded-proto": "https",
            "x-forwarded-host": request.host,
            "x-forwarded-prefix": "/mesh",
        }
        url = target + request.path_qs.removeprefix("/mesh")
        async with aiohttp.request(request.method, url, headers=headers, data=await request.read()) as reply:
            return web.Response(body=await reply.read(), status=reply.status, content_type=reply.content_type)

    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(pem)
    runner = web.ServerRunner(web.Server(forward))
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=tls).start()
        yield f"https://127.0.0.1:{runner.addresses[0][1]}/mesh"
    finally:
        await runner.cleanup()


@pytest.mark.parametrize("binding", ["JSONRPC", "HTTP+JSON"])
async def test_behind_a_proxy_every_address_is_the_public_one(mesh, desk, tmp_path, binding):
    pem = certificate(tmp_path)
    async with (
        proxy(mesh.url, pem) as public,
        connect(
            f"{public}/a2a/desk", mesh.token(), binding, ssl.create_default_context(cafile=pem)
        ) as caller,
    ):
        card = (await caller.http.get(f"{public}/a2a/desk/.well-known/agent-card.json")).json()
        assert {each["url"] for each in card["supportedInterfaces"]} == {f"{public}/a2a/desk"}
        assert json.dumps(card).count("127.0.0.1") == len(card["supportedInterfaces"])
        assert output(await caller.send("greet", "Ada")) == "Hello, Ada"
        url = (await caller.send("shout", a2a.Part(raw=b"hi"))).artifacts[0].parts[0].url
        assert url.startswith(public) and (await caller.http.get(url)).content == b"HI"
