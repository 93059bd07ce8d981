"""A rollout whose versions are on different replicas."""

import pytest

from harness import until
from rollouts.versions import call_until_rolled_back, spread
from waypost import Client

pytestmark = pytest.mark.outside


@pytest.mark.parametrize("with_nats", [False, True])
async def test_a_canary_on_another_replica_gets_its_share_until_it_is_rolled_back(deploy, nats, with_nats):
    mesh = await deploy(2, **({"WAYPOST_NATS_URL": nats.url} if with_nats else {}))
    one, other = mesh.replicas
    mesh.agent("shipped", "shop", one, VERSION="1")
    mesh.agent("shipped", "shop", other, VERSION="2", FLAW="fails")
    token = mesh.token("root", ["mesh:admin"])
    async with Client(one.url, token) as near, Client(other.url, token) as far:
        await far.start_rollout("shop", "2", share=20, automatic=False)

        async def gets(client, action, least, most):
            return least <= (await spread(client, f"shop.{action}", 100))["2"] <= most

        everywhere = [(client, action) for client in (near, far) for action in ("work", "read")]
        for client, action in everywhere:
            await until(lambda: gets(client, action, 5, 40))  # noqa: B023
        await near.start_rollout("shop", share=20)
        await call_until_rolled_back(near, "shop", "read")
        for client, action in everywhere:
            await until(lambda: gets(client, action, 0, 0))  # noqa: B023
