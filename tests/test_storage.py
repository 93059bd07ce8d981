import asyncio

from harness import until


async def test_no_payload_is_readable_in_the_database_the_file_store_or_the_logs(mesh, probe, client, tag):
    mesh.start("flow")
    secret = f"confidential{tag}"
    mesh.release(secret)
    await client.call("flow.steps", {"tag": secret}, key=secret)
    await client.call("probe.shout", {"file": await client.files.write(secret.encode(), secret)})
    await client.submit("probe.forward", {"action": "probe.echo", "input": {secret: 1}}, wait=None)
    await until(lambda: len(mesh.journal(f"{secret}-event")) == 2)

    await mesh.sql("checkpoint")
    (row,) = await mesh.sql("select oid from pg_database where datname = 'waypost'")
    folders = [mesh.home / "postgres" / "base" / str(row["oid"]), mesh.home / "files", mesh.home / "logs"]
    stored = b"".join(path.read_bytes() for folder in folders for path in folder.iterdir())
    assert b"flow.steps" in stored
    assert secret.encode() not in stored


def test_a_registry_with_another_master_secret_refuses_to_start(mesh):
    settings = {
        "WAYPOST_DATABASE_URL": mesh.info["database_url"],
        "WAYPOST_FILES_URL": str(mesh.home / "files"),
        "WAYPOST_SIGNING_SECRET_FILE": str(mesh.home / "signing.secret"),
        "WAYPOST_MASTER_SECRET": "x" * 32,
    }
    refused = mesh.cli("registry", env=settings, check=False)
    assert refused.returncode == 1
    assert "WAYPOST_MASTER_SECRET is not the one" in refused.stderr
    assert "WAYPOST_PORT" in mesh.cli("registry", env=settings | {"WAYPOST_PORT": "x"}, check=False).stderr


async def test_a_row_that_the_database_refuses_fails_none_of_its_neighbours(mesh, probe, tag):
    await mesh.sql(f"alter table tasks add constraint c{tag} check (caller <> '{tag}') not valid")
    try:
        async with mesh.client() as good, mesh.client(tag) as bad:
            calls = [(bad if n % 10 == 5 else good).call("probe.echo", {"value": n}) for n in range(100)]
            results = await asyncio.gather(*calls, return_exceptions=True)
        async with mesh.http(tag) as http:
            refused = await http.post("/v1/actions/probe.echo")
    finally:
        await mesh.sql(f"alter table tasks drop constraint c{tag}")
    assert [getattr(each, "code", each) for each in results] == [
        "unavailable" if n % 10 == 5 else n for n in range(100)
    ]
    assert refused.status_code == 503 and "unexpectedly" in refused.text and tag not in refused.text


async def test_concurrent_calls_share_commits(mesh, probe, tag):
    async with mesh.client(tag) as client:
        await asyncio.gather(*(client.call("probe.echo") for _ in range(50)))
    (row,) = await mesh.sql("select count(distinct created_at) from tasks where caller = $1", tag)
    assert row["count"] < 25
