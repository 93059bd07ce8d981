"""Files and two-way streams through the mesh, beside a direct grpcio stream."""

import os
import statistics
import tempfile
import time
from collections import defaultdict

import grpc

from callers import ping_pong
from load import measure
from rig import table

SIZE, CHUNK = 128 * 2**20, 2**18


async def compare(rig, mesh, rounds):
    channel = await rig.enter_async_context(grpc.aio.insecure_channel(rig.peer("grpc").url))
    files, data, stored = mesh.client.files, os.urandom(SIZE), []

    async def upload():
        stored.append(await files.write(data, f"{len(stored)}.bin"))
        return stored[-1].size

    async def upload_directly():
        return int(
            await channel.stream_unary("/direct/Upload")(
                data[at : at + CHUNK] for at in range(0, SIZE, CHUNK)
            )
        )

    async def write_to_disk():
        with tempfile.TemporaryFile(dir=mesh.home, buffering=0) as file:
            written = file.write(data)
            os.fsync(file.fileno())
        return written

    async def count(chunks):
        return sum([len(chunk) async for chunk in chunks])

    sides = {
        ("Upload", "mesh"): upload,
        ("Upload", "direct"): upload_directly,
        ("Upload", "disk"): write_to_disk,
        ("Download", "mesh"): lambda: count(files.chunks(stored[-1])),
        ("Download", "direct"): lambda: count(
            channel.unary_stream("/direct/Download")(b"%d %d" % (SIZE, CHUNK))
        ),
    }
    streams = {
        "mesh": lambda chunks: mesh.client.pipe("bench.mirror", chunks),
        "direct": channel.stream_stream("/direct/Mirror"),
    }
    figures = defaultdict(list)
    for _ in range(rounds):
        for key, move in sides.items():
            start = time.perf_counter()
            assert await move() == SIZE
            figures[key].append(SIZE / 1e6 / (time.perf_counter() - start))
        for way, stream in streams.items():
            async with ping_pong(stream) as call:
                figures["Stream", way].append((await measure(call, 1, callers=1))["median"] * 1000)
    assert await files.read(stored[-1]) == data
    rows = []
    for name in ("Upload", "Download", "Stream"):
        ours, direct = (statistics.median(figures[name, way]) for way in streams)
        if name == "Stream":
            rows.append(
                [
                    "4 KiB there and back, ms",
                    f"{ours:.2f}",
                    f"{direct:.2f}",
                    f"+{ours - direct:.2f}",
                    "under +2",
                ]
            )
        else:
            rows.append(
                [
                    f"{name} of 128 MiB, MB/s",
                    f"{ours:,.0f}",
                    f"{direct:,.0f}",
                    f"{ours / direct:.2f}×",
                    "0.5×",
                ]
            )
    table(["", "Waypost", "Direct grpcio", "Measured", "Target"], rows)
    print(
        f"An upload waits for the disk, which alone takes {statistics.median(figures['Upload', 'disk']):,.0f} MB/s.\n"
    )
