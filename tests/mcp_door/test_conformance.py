"""The MCP project's conformance suite, against the actions of `suite_agent.py`."""

import asyncio
import json
import re
from collections import Counter
from pathlib import Path

import pytest

from deployed.servers import HOST, program
from harness import Mesh
from mcp_door.clients import HERE, LEGACY, MODERN

pytestmark = pytest.mark.outside


async def signing_proxy(port, token):
    """The suite cannot send a token, so this adds one to each request and changes nothing else."""

    async def copy(reader, writer, change):
        try:
            while data := await reader.read(2**16):
                writer.write(change(data))
        except ConnectionError:
            pass
        finally:
            writer.close()

    def signed(data):
        return re.sub(
            rb"^[A-Z]+ /\S* HTTP/1\.1\r\n", rb"\g<0>authorization: Bearer %b\r\n" % token.encode(), data
        )

    async def serve(reader, writer):
        registry_reader, registry_writer = await asyncio.open_connection(HOST, port)
        await asyncio.gather(copy(reader, registry_writer, signed), copy(registry_reader, writer, bytes))

    return await asyncio.start_server(serve, HOST, 0)


@pytest.fixture(scope="module")
def mesh(tmp_path_factory):
    program("conformance")
    with Mesh(tmp_path_factory.mktemp("conformance")) as mesh:
        mesh.run(str(HERE / "suite_agent.py"))
        yield mesh


@pytest.mark.parametrize(("revision", "count"), [(LEGACY, 30), (MODERN, 37)])
async def test_every_required_scenario_passes(mesh, revision, count, tmp_path):
    suite = Path(program("conformance")).resolve()
    listed = (suite.parents[1] / "requirements" / f"{revision}.yaml").read_text()
    required = re.search(r"^server:\n((?:  - .*\n)+)", listed, re.MULTILINE)[1].split()[1::2]
    async with await signing_proxy(int(mesh.url.rpartition(":")[2]), mesh.token()) as proxy:
        url = f"http://{HOST}:{proxy.sockets[0].getsockname()[1]}/mcp/suite"
        arguments = ("server", "--url", url, "--requirements", revision, "--output-dir", tmp_path)
        run = await asyncio.create_subprocess_exec(suite, *arguments, stdout=asyncio.subprocess.PIPE)
        output = (await run.communicate())[0].decode()
    print(output[output.rfind("=== SUMMARY") :])

    checks = {
        re.fullmatch(r"server-(.*)-\d{4}-\d\d-\d\dT.*", path.parent.name)[1]: json.loads(path.read_text())
        for path in tmp_path.glob("*/checks.json")
    }
    faults = [
        (name, check["id"], check.get("errorMessage"))
        for name in required
        for check in checks[name]
        if check["status"] in ("FAILURE", "WARNING")
    ]
    passed = Counter(name for name in required for check in checks[name] if check["status"] == "SUCCESS")
    assert (faults, len(passed), run.returncode) == ([], count, 0)
