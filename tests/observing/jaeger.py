"""An application's trace in a real Jaeger. Run as a script, this also draws `docs/trace.png` with Chromium."""

import asyncio
import json
import subprocess
import sys
import tempfile
from importlib.resources import files
from pathlib import Path

import httpx
from PIL import Image, ImageChops

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).parents[1])

from deployed.servers import HOST, Server, free_ports, program
from harness import Mesh, until
from observing.collector import Collector
from waypost_demo import specimens

# Each of these would otherwise listen on every interface.
_PORTS = [
    *(f"--{name}.host-port" for name in ("collector.zipkin", "query.http-server", "query.grpc-server")),
    *(f"--{name}.host-port" for name in ("collector.grpc-server", "collector.http-server", "admin.http")),
    "--http-server.host-port",
    *(
        f"--processor.{name}.server-host-port"
        for name in ("jaeger-binary", "jaeger-compact", "zipkin-compact")
    ),
]


class Jaeger(Server):
    def __init__(self, folder):
        ports = free_ports(len(_PORTS))
        self.zipkin, self.url = f"http://{HOST}:{ports[0]}/api/v2/spans", f"http://{HOST}:{ports[1]}"
        flags = (f"{flag}={HOST}:{port}" for flag, port in zip(_PORTS, ports, strict=True))
        super().__init__(folder, [program("jaeger-all-in-one"), *flags], '"status":"ready"')

    def trace(self, id):
        found = httpx.get(f"{self.url}/api/traces/{id}", trust_env=False).json()["data"]
        return found[0] if found else {"spans": []}


async def apply(client):
    papers = {
        "licence": await client.files.write(specimens.licence(), "licence.png"),
        "id_card": await client.files.write(specimens.id_card(), "id-card.png"),
        "business": json.loads((files("waypost_demo") / "business.json").read_bytes()),
    }
    return await client.submit("prereview.review", papers)


async def finished(jaeger, task):
    """The trace, once the form is made and every span's parent has arrived."""

    def whole():
        spans = (trace := jaeger.trace(task.trace_id))["spans"]
        parents = {reference["spanID"] for span in spans for reference in span["references"]}
        ended = any(span["operationName"] == "run report.application" for span in spans)
        return ended and parents <= {span["spanID"] for span in spans} and trace

    return await until(whole, 120)


async def draw(folder, picture):
    with (
        Jaeger(folder) as jaeger,
        Collector(jaeger.zipkin) as collector,
        Mesh(folder / "mesh", **collector.over_http) as mesh,
    ):
        mesh.cli("up", "--agents", "prereview,policy,report")
        async with mesh.client() as client:
            await finished(jaeger, task := await apply(client))
            await asyncio.sleep(1)
        rows = len(jaeger.trace(task.trace_id)["spans"])
        chromium = [program("chromium"), "--headless", "--no-sandbox", "--hide-scrollbars"]
        offline = [
            "--disable-background-networking",
            f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}",
        ]
        page = f"{jaeger.url}/trace/{task.trace_id}?uiEmbed=v0&uiTimelineHideMinimap=1"
        shot = [
            f"--window-size=1650,{29 * rows + 400}",
            "--virtual-time-budget=10000",
            f"--screenshot={picture}",
        ]
        command = [*chromium, *offline, f"--user-data-dir={folder}/chromium", *shot, page]
        subprocess.run(command, check=True, capture_output=True)
    image = Image.open(picture).convert("RGB")
    blank = Image.new("RGB", image.size, image.getpixel((0, image.height - 1)))
    image = image.crop(ImageChops.difference(image, blank).getbbox())
    image.quantize(128, dither=Image.Dither.NONE).save(picture, optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(draw(Path(folder), Path(__file__).parents[2] / "docs" / "trace.png"))
