"""A second caller, in a process of its own so that a flood's event loop does not delay it."""

import sys
from functools import partial

import uvloop

from load import measure_when_asked
from rig import Mesh
from waypost import Client


async def main(url, token, action):
    async with Client(url, token) as client:
        await measure_when_asked(partial(getattr(Mesh, action), None, client=client))


uvloop.run(main(*sys.argv[1:]))
