"""Who can reach whom. No network plugin runs here, so the policies are worked out by Kubernetes' documented rules."""

from typing import NamedTuple

import pytest

from kubernetes.cluster import of_kind, overlay, render, waypost

pytestmark = pytest.mark.outside


class Pod(NamedTuple):
    namespace: str
    labels: dict


def selects(selector, labels):
    assert selector.keys() <= {"matchLabels"}
    return selector.get("matchLabels", {}).items() <= labels.items()


def admits(peer, home, pod):
    namespace = {
        "kubernetes.io/metadata.name": pod.namespace,
        "waypost/calls": str(pod.namespace == "team").lower(),
    }
    within = (
        selects(peer["namespaceSelector"], namespace)
        if "namespaceSelector" in peer
        else pod.namespace == home
    )
    return within and selects(peer.get("podSelector", {}), pod.labels)


def allows(objects, pod, direction, other, port):
    policies = [
        each["spec"]
        for each in objects
        if each["kind"] == "NetworkPolicy"
        and each["metadata"]["namespace"] == pod.namespace
        and selects(each["spec"]["podSelector"], pod.labels)
        and direction.title() in each["spec"].get("policyTypes", ["Ingress"])
    ]
    side = {"ingress": "from", "egress": "to"}[direction]
    return not policies or any(
        ("ports" not in rule or port in [each["port"] for each in rule["ports"]])
        and (side not in rule or any(admits(peer, pod.namespace, other) for peer in rule[side]))
        for policy in policies
        for rule in policy.get(direction, [])
    )


def reach(objects):
    """A name that is no workload's stands for a pod in the namespace of that name."""
    pods = {
        name: Pod(each["metadata"]["namespace"], each["spec"]["template"]["metadata"]["labels"])
        for name, each in of_kind(objects, "Deployment", "StatefulSet").items()
    }

    def reaches(source, target, port):
        source, target = (pods.get(name, Pod(name, {})) for name in (source, target))
        return allows(objects, source, "egress", target, port) and allows(
            objects, target, "ingress", source, port
        )

    return reaches


def new_agent(folder, name, namespace):
    waypost("new", name, cwd=folder)
    listing = folder / name / "k8s" / "kustomization.yaml"
    listing.write_text(listing.read_text().replace("namespace: waypost", f"namespace: {namespace}"))
    return render(listing.parent)


@pytest.fixture(scope="module")
def objects(tmp_path_factory):
    return overlay(tmp_path_factory.mktemp("network"), "trial", "consul", "prometheus", "keda")


@pytest.mark.parametrize("namespace", ["waypost", "team"])
def test_each_pod_reaches_what_it_needs_and_no_store_of_another(objects, tmp_path, namespace):
    reaches = reach([*objects, *new_agent(tmp_path, "greeter", namespace)])
    agents = ("prereview", "policy", "report", "finance", "greeter")
    stores = [("postgres", 5432), ("objects", 8333), ("nats", 4222), ("consul", 8500)]
    common = [("kube-system", 53), ("registry", 8700), ("registry", 8701), ("jaeger", 4318)]
    common += [("tracing", 4317), ("tracing", 4318)]
    needed = [
        *((name, *each) for name in (*agents, "registry", "joiner") for each in common),
        *(("registry", *store) for store in stores),
        *(("monitoring", name, 8702) for name in (*agents, "registry", "joiner")),
        *(("finance", "postgres", 5432), ("joiner", "consul", 8500), ("keda", "registry", 8702)),
    ]
    assert [each for each in needed if not reaches(*each)] == []
    barred = [
        *((name, *store) for name in ("policy", "greeter", "stranger") for store in stores),
        *(("stranger", "registry", 8700), ("greeter", "registry", 8702), ("greeter", "jaeger", 16686)),
        ("prereview", "stranger", 443),
    ]
    assert [each for each in barred if reaches(*each)] == []


def test_an_agent_named_like_the_registry_does_not_cut_it_off(objects, tmp_path):
    policies = of_kind(new_agent(tmp_path, "registry", "waypost"), "NetworkPolicy").values()
    assert reach([*objects, *policies])("registry", "default", 6443)
