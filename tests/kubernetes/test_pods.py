"""The manifests' commands, settings, ports, probes, secrets and scopes, against the real programs."""

import contextlib
import json
import re
import sys
from importlib.resources import files
from pathlib import Path

import httpx
import pytest

from deployed.servers import HOST, Server, free_ports
from harness import until
from kubernetes.cluster import K8S, ROOT, of_kind, overlay, render, waypost
from kubernetes.node import Node
from waypost import Client
from waypost_demo import specimens

pytestmark = [pytest.mark.outside, pytest.mark.timeout(600)]

AGENTS = ("prereview", "policy", "report", "finance", "greeter")


@contextlib.contextmanager
def deployed(kind, api, greeter, folder):
    """The trial with Consul in place of Jaeger, whose current release cannot run here, and a new agent."""
    own = render(greeter / "k8s")
    objects = [*overlay(folder, "base", "postgres", "objects", "nats", "consul"), *own]
    objects.append(json.loads(waypost("secrets").stdout))
    api.apply(objects)
    (container,) = of_kind(own, "Deployment")["greeter"]["spec"]["template"]["spec"]["containers"]
    with kind(api, objects, folder, {container["image"]: greeter}) as node:
        node.start("postgres", "objects", "nats", "consul")
        node.start("registry", "joiner", *AGENTS)
        yield node


@pytest.fixture(scope="module")
def node(api, greeter, tmp_path_factory):
    with deployed(Node, api, greeter, tmp_path_factory.mktemp("node")) as node:
        yield node


@pytest.fixture
async def client(node):
    """On the replica that the agents did not dial."""
    pod = node.pods["registry-1"]
    token = node.execute(pod, "token", "--subject=alice", "--scope=*:*")
    async with Client(f"http://{pod.address}:{pod.ports['http']}", token) as client:
        yield client


def own_pods(node):
    return [pod for pod in node.pods.values() if pod.labels.get("app.kubernetes.io/part-of") == "waypost"]


def test_each_program_listens_on_the_ports_that_it_declares(node):
    for pod in node.pods.values():
        assert set(pod.ports.values()) <= node.listening(pod), pod.name
    for pod in own_pods(node):
        assert set(pod.ports.values()) == node.listening(pod), pod.name


async def test_an_application_goes_from_scans_to_a_form(client):
    papers = {
        "licence": await client.files.write(specimens.licence(), "licence.png"),
        "id_card": await client.files.write(specimens.id_card(), "id-card.png"),
        "business": json.loads((files("waypost_demo") / "business.json").read_bytes()),
    }
    review = await client.submit("prereview.review", papers, wait=None)
    assert review.result()["verdict"] == "passed"

    def walk(tree):
        return [tree, *(task for child in tree.children for task in walk(child))]

    async def ended():
        tasks = walk(await client.tree(review.id))
        return all(task.ended for task in tasks) and tasks

    tasks = await until(ended, 120)
    assert [(task.action, task.error) for task in tasks if task.state != "completed"] == []
    (report,) = (task for task in tasks if task.action == "report.application")
    assert (await client.files.read(report.output["form"])).startswith(b"%PDF")


async def test_a_refund_is_paid_once(client):
    await client.call("finance.record_payment", {"payment_id": "p", "amount": "120.00", "currency": "CNY"})
    for _ in range(2):
        await client.call("finance.refund", {"payment_id": "p", "amount": "30.00", "reason": "Late"}, key="k")
    assert (await client.call("finance.payment", {"payment_id": "p"}))["refunded"] == "30.00"


async def test_a_new_agent_joins_with_no_secret(client):
    assert await client.call("greeter.summarize", {"items": ["tea", "rice"]}) == {"summary": "rice, tea"}


async def test_a_service_that_is_tagged_in_consul_joins(node, client, tmp_path):
    async def joined():
        return any(agent.name == "consul-pages" and agent.versions for agent in await client.agents())

    (port,) = free_ports(1)
    command = [sys.executable, ROOT / "tests" / "mcp_door" / "outside_server.py", "streamable-http", port]
    consul = f"http://{node.pods['consul-0'].address}:8500/v1/agent/service"
    with Server(tmp_path, command, "Uvicorn running", env={"JOURNAL": str(tmp_path)}):
        service = {"Name": "pages", "Address": HOST, "Port": port, "Tags": ["waypost-mcp"]}
        httpx.put(f"{consul}/register", json=service, trust_env=False).raise_for_status()
        await until(joined, 60)
        assert (await client.call("consul-pages.read_page", {"number": 2}))["number"] == 2
        httpx.put(f"{consul}/deregister/pages", trust_env=False).raise_for_status()


async def test_keda_finds_its_numbers_and_takes_to_zero_only_what_queues(node, client, greeter, tmp_path):
    (tmp_path / "scaling.yaml").write_text((greeter / "k8s" / "scaling.yaml").read_text())
    (tmp_path / "kustomization.yaml").write_text("resources: [scaling.yaml]")
    scaled = of_kind([*render(K8S / "production"), *render(tmp_path)], "ScaledObject")
    assert set(scaled) == set(AGENTS)
    agents = {agent.name: agent for agent in await client.agents()}
    for name, each in scaled.items():
        reads = any(action.read_only for action in agents[name].actions)
        assert (each["spec"]["minReplicaCount"] == 0) == (not reads), name
        for trigger in each["spec"]["triggers"]:
            url = trigger["metadata"]["url"].replace("registry.waypost.svc", node.pods["registry-0"].address)
            series = re.escape(trigger["metadata"]["valueLocation"])
            assert f'agent="{name}"' in trigger["metadata"]["valueLocation"]
            await until(lambda: re.search(rf"(?m)^{series} \d", httpx.get(url, trust_env=False).text))  # noqa: B023


def test_every_pod_has_stayed_within_its_memory_request(node):
    for pod in own_pods(node):
        peak = (
            int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pod.process.pid}/status").read_text())[1]) // 1024
        )
        print(f"{pod.name}: {peak} MiB at most, {sum(pod.process.cpu_times()[:2]):.1f} s of CPU")
        assert peak <= int(pod.container["resources"]["requests"]["memory"].removesuffix("Mi")), pod.name


def test_every_pod_stops_within_its_grace_period(node):
    for pod in sorted(own_pods(node), key=lambda pod: pod.name.startswith("registry")):
        assert node.terminate(pod) == 0, node.log(pod)
