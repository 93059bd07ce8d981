"""Files in an S3 store."""

import asyncio
import random
from urllib.parse import urlencode

import pytest

from harness import until
from waypost import Error
from waypost_registry.store.cipher import Cipher
from waypost_registry.store.objects import Objects

pytestmark = pytest.mark.outside


async def test_files_pass_between_replicas_encrypted_and_leave_nothing_when_deleted(deploy, seaweed):
    before = seaweed.objects().keys()
    mesh = await deploy(2, **seaweed.settings, WAYPOST_MAX_FILE_BYTES=str(12 * 2**20))
    one, other = mesh.replicas
    mesh.agent("probe", "probe", other)
    async with mesh.at(one) as client, mesh.http_at(other) as http:
        # The last is uploaded in parts.
        for size in (0, 1, 11 * 2**20):
            data = random.Random(size).randbytes(size)
            file = await client.files.write(data, "a.bin")
            assert (await http.get(f"/v1/files/{file.file_id}")).content == data
            assert (await http.post("/v1/files?name=a.bin", content=data)).json() == file.model_dump()
            assert await client.files.read(file) == data
            await client.files.delete(file)
            assert (await http.get(f"/v1/files/{file.file_id}")).status_code == 404

        async def too_much():
            for _ in range(13):
                yield bytes(2**20)

        assert (await http.post("/v1/files", content=too_much())).status_code == 413
        assert seaweed.objects().keys() == before

        file = await client.files.write(b"quiet words", "a.txt")
        task = await client.submit("probe.shout", {"file": file}, wait=None)
        assert await client.files.read(task.output) == b"QUIET WORDS"
        stored = [data for name, data in seaweed.objects().items() if name not in before]
        assert len(stored) == 2
        assert not any(b"quiet" in data.lower() for data in stored)
        await client.delete(task.id)
        await client.files.delete(file)
        assert seaweed.objects().keys() == before


async def test_an_outage_of_the_store_stops_only_what_needs_files(deploy, seaweed):
    mesh = await deploy(1, **seaweed.settings)
    mesh.agent("probe", "probe")
    async with mesh.at(mesh.replicas[0]) as client, mesh.http_at(mesh.replicas[0]) as http:
        before = seaweed.objects().keys()
        kept, doomed = [await client.files.write(b"quiet", name) for name in ("kept", "doomed")]
        seaweed.stop()
        try:
            task = await client.submit("probe.shout", {"file": kept})
            for reply in await asyncio.gather(
                http.post("/v1/files", content=b"new"), http.get(f"/v1/files/{kept.file_id}")
            ):
                assert reply.status_code == 503
                assert "file store" in reply.json()["error"]["message"]
            assert await client.call("probe.echo", {"value": 1}) == 1
            await client.files.delete(doomed)
            with pytest.raises(Error, match="not_found"):
                await client.files.read(doomed)
        finally:
            await asyncio.to_thread(seaweed.start)

        ended = await client.wait(task.id)
        assert (ended.attempt, await client.files.read(ended.output)) == (1, b"QUIET")
        # The next deletion also removes what the last one could not.
        await client.delete(task.id)
        await client.files.delete(kept)
        await until(lambda: seaweed.objects().keys() == before)


async def test_a_reader_may_be_slower_than_the_time_limit_of_a_request_to_the_store(deploy, seaweed):
    mesh = await deploy(1, **seaweed.settings, AWS_TIMEOUT="2s")
    data = random.Random(0).randbytes(60 * 2**20)
    async with mesh.client() as client, mesh.http() as http:
        file = await client.files.write(data, "a.bin")
        async with http.stream("GET", f"/v1/files/{file.file_id}") as reply:
            # Past the store's own attempts to resume, too.
            await asyncio.sleep(11)
            assert await reply.aread() == data


async def test_a_store_that_refuses_the_keys_is_named(deploy, seaweed):
    mesh = await deploy(1, **seaweed.settings | {"AWS_SECRET_ACCESS_KEY": "mistyped"})
    async with mesh.http_at(mesh.replicas[0]) as http:
        reply = await http.post("/v1/files", content=b"new")
    assert reply.status_code == 503
    assert "file store" in reply.json()["error"]["message"]
    assert "SignatureDoesNotMatch" in mesh.replicas[0].log.read_text()


@pytest.mark.parametrize("options", ["endpoint={}&allow_http=true&timeout=20s", "endpoint_url={}"])
async def test_every_option_can_follow_the_url_and_a_wrong_bucket_is_not_a_lost_file(seaweed, options):
    def bucket(name, endpoint=seaweed.settings["AWS_ENDPOINT"]):
        keys = {
            name: seaweed.settings[f"AWS_{name.upper()}"] for name in ("access_key_id", "secret_access_key")
        }
        return Objects(f"s3://{name}/mesh?{urlencode(keys)}&{options.format(endpoint)}", Cipher(bytes(32)))

    async def words():
        yield b"words"

    right, wrong = bucket("files"), bucket("mistyped")
    await right.put("note", words())
    assert await anext(await right.get("note", 5)) == b"words"
    for request in (wrong.get("note", 5), wrong.delete("note")):
        with pytest.raises(Error, match="unavailable"):
            await request
    await right.delete("note")
    with pytest.raises(Error, match="not_found"):
        await right.get("note", 5)
    with pytest.raises(Error, match="endpoint must begin with https://"):
        bucket("files", seaweed.settings["AWS_ENDPOINT"].removeprefix("http://"))
