import random

import pytest

from harness import until
from waypost import Error

pytestmark = pytest.mark.usefixtures("probe")


@pytest.mark.parametrize("size", [0, 1, 2**18, 2**18 + 1, 2**22, 11 * 2**20])
async def test_bytes_pass_between_http_and_grpc_unchanged(client, http, tmp_path, size):
    data = random.Random(size).randbytes(size)
    (tmp_path / "扫描 1.png").write_bytes(data)
    file = await client.files.upload(tmp_path / "扫描 1.png")
    assert (file.name, file.media_type, file.size) == ("扫描 1.png", "image/png", size)
    assert (await http.get(f"/v1/files/{file.file_id}")).content == data

    uploaded = (await http.post("/v1/files?name=b.pdf", content=data)).json()
    assert uploaded == {
        "file_id": uploaded["file_id"],
        "name": "b.pdf",
        "media_type": "application/pdf",
        "size": size,
    }
    assert (await client.files.download(uploaded, tmp_path / "copy")).read_bytes() == data


async def test_the_media_type_follows_from_the_last_ending_of_the_name(client):
    types = {"bill: no #3.pdf": "application/pdf", "rows.csv.gz": "application/octet-stream"}
    assert {name: (await client.files.write(b"", name)).media_type for name in types} == types


async def test_a_task_reads_what_it_was_given_and_its_caller_what_it_returns(mesh, client, tag):
    file = await client.files.write(b"quiet", "a.txt")
    lie = {"file_id": file.file_id, "name": "b.exe", "size": 1}
    loud = await client.call("probe.shout", {"file": lie, "tag": tag})
    assert await client.files.read(loud) == b"QUIET"
    assert mesh.journal(tag) == ["a.txt 5"]
    assert await client.call("probe.sizes", {"files": [file, loud]}) == [5, 5]
    assert await client.call("probe.shout_through", {"file": file}) == "QUIET"


async def test_another_callers_file_stays_closed(mesh, client, tag):
    mine = await client.files.write(b"secret", "a.txt")
    made = await client.call("probe.shout", {"file": mine})
    async with mesh.client(tag) as other, mesh.http(tag) as http:
        for id in (mine.file_id, made["file_id"]):
            assert (await http.get(f"/v1/files/{id}")).status_code == 404
            with pytest.raises(Error, match=f"not_found: .*{id}"):
                await other.submit("probe.shout", {"file": {"file_id": id}})
        assert await other.tasks() == []
        for id in (mine.file_id, made["file_id"]):
            # An agent that has seen the file in another task is no way in either.
            with pytest.raises(Error, match="not_found"):
                await other.call("probe.snoop", {"file_id": id, "read": True})
            with pytest.raises(Error, match="not_found"):
                await other.files.read(await other.call("probe.snoop", {"file_id": id, "read": False}))


async def test_files_under_a_key_are_compared_by_content(client, tag):
    async def submit(data, name):
        return await client.submit("probe.shout", {"file": await client.files.write(data, name)}, key=tag)

    assert (await submit(b"same", "a.txt")).id == (await submit(b"same", "b.txt")).id
    with pytest.raises(Error, match="conflict"):
        await submit(b"different", "a.txt")


async def test_an_uploaded_page_is_served_so_that_it_cannot_run(http):
    file = (await http.post('/v1/files?name=a".html', content=b"<script>alert(1)</script>")).json()
    headers = (await http.get(f"/v1/files/{file['file_id']}")).headers
    assert headers["content-disposition"] == "attachment; filename*=UTF-8''a%22.html"
    assert "sandbox" in headers["content-security-policy"]


async def test_an_upload_that_is_given_up_leaves_nothing_on_the_disk(mesh, http):
    folder = mesh.home / "files"
    before = set(folder.iterdir())

    async def half():
        yield bytes(9 * 2**20)
        await until(lambda: any(path.stat().st_size > 2**20 for path in set(folder.iterdir()) - before))
        raise ConnectionAbortedError

    with pytest.raises(ConnectionAbortedError):
        await http.post("/v1/files?name=half.bin", content=half())
    await until(lambda: set(folder.iterdir()) <= before)
