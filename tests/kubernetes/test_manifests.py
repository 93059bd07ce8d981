"""The manifests, before a real API server that enforces the restricted profile, and the Compose file."""

import json
import os
import re
import shutil

import msgspec
import pytest
import yaml

from deployed.servers import program
from kubernetes.cluster import K8S, ROOT, of_kind, overlay, render, run, waypost
from waypost_registry.deployment import AGENTS, OPTIONAL_AGENTS
from waypost_registry.settings import Settings

pytestmark = pytest.mark.outside

COMPONENTS = sorted(each.name for each in (K8S / "components").iterdir())
CUSTOM_KINDS = {
    "keda.sh/v1alpha1": ["ScaledObject"],
    "monitoring.coreos.com/v1": ["PodMonitor", "PrometheusRule"],
    "gateway.networking.k8s.io/v1": ["Gateway", "HTTPRoute", "GRPCRoute"],
}


def stand_in(version, kind):
    group, _, version = version.partition("/")
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {
            "name": f"{kind.lower()}s.{group}",
            "annotations": {"api-approved.kubernetes.io": "unapproved, a stand-in"},
        },
        "spec": {
            "group": group,
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": f"{kind.lower()}s"},
            "versions": [{"name": version, "served": True, "storage": True, "schema": schema}],
        },
    }


@pytest.fixture(scope="module")
def dry_run(api):
    """Other projects' kinds take any fields, unless CRDS names a folder with their real definitions."""
    if folder := os.environ.get("CRDS"):
        api.kubectl("create", "-f", folder)
    else:
        api.apply(stand_in(version, kind) for version, kinds in CUSTOM_KINDS.items() for kind in kinds)
    api.kubectl("wait", "--for=condition=established", "--all", "customresourcedefinitions")
    return lambda objects, **options: api.apply(objects, "--dry-run=server", **options)


@pytest.fixture(scope="module")
def compose(tmp_path_factory):
    folder = tmp_path_factory.mktemp("compose")
    shutil.copy(ROOT / "deploy" / "compose" / "compose.yaml", folder)
    waypost("secrets", "--folder", folder / "secrets")
    done = run(program("docker-compose"), "--profile=*", "config", "--format=json", cwd=folder)
    assert not done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize(
    "combination",
    [
        *("base", "trial", "production"),
        *(f"base {each}" for each in COMPONENTS),
        *(f"trial consul ingress prometheus {scaler}" for scaler in ("keda", "hpa")),
    ],
)
def test_a_combination_is_accepted_with_no_warning(dry_run, tmp_path, combination):
    dry_run(overlay(tmp_path, *combination.split()))


@pytest.mark.parametrize("name", ["greeter", "1e3", "no", "x" * 63])
def test_a_new_agents_manifests_are_accepted(dry_run, tmp_path, name):
    waypost("new", name, cwd=tmp_path)
    listing = tmp_path / name / "k8s" / "kustomization.yaml"
    listing.write_text(listing.read_text().replace("# - scaling", "- scaling"))
    objects = render(listing.parent)
    assert list(of_kind(objects, "ScaledObject")) == [name]
    dry_run(objects)


def test_a_pod_that_breaks_the_profile_is_refused(dry_run):
    registry = of_kind(render(K8S / "base"), "Deployment")["registry"]
    del registry["spec"]["template"]["spec"]["securityContext"]
    done = dry_run([registry], check=False)
    assert done.returncode and "restricted" in done.stderr


def test_secrets_are_replaced_only_by_force(api):
    api.kubectl("create", "-f", "-", input=waypost("secrets").stdout)
    second = waypost("secrets").stdout
    for verb in ("create", "apply", "replace"):
        assert api.kubectl(verb, "-f", "-", input=second, check=False).returncode

    def stored():
        return json.loads(api.kubectl("get", "secret", "waypost", "-n", "waypost", "-o", "json").stdout)

    edited = stored()
    edited["data"]["signing-secret"] = json.loads(second)["data"]["signing-secret"]
    api.kubectl("replace", "--force", "-f", "-", input=json.dumps(edited))
    assert stored()["data"] == edited["data"]


def test_every_setting_is_one_that_the_programs_read(tmp_path, compose):
    source = "".join(
        path.read_text() for top in ("libs", "registry", "services") for path in (ROOT / top).rglob("*.py")
    )
    known = {field.name.upper() for field in msgspec.structs.fields(Settings)}
    known |= set(re.findall(r'setting\("(\w+)"\)', source))
    everything = [
        overlay(tmp_path, "production", "assistant", "jaeger", "consul", "postgres", "objects"),
        compose,
    ]
    used = set(re.findall(r'"WAYPOST_(\w+?)(?:_FILE)?"', json.dumps(everything)))
    assert len(used) > 10 and used <= known


def test_scaling_leaves_the_count_of_replicas_to_the_autoscaler(tmp_path):
    for component, kind in (("keda", "ScaledObject"), ("hpa", "HorizontalPodAutoscaler")):
        objects = overlay(tmp_path, "base", component)
        free = {
            name for name, each in of_kind(objects, "Deployment").items() if "replicas" not in each["spec"]
        }
        assert free == {each["spec"]["scaleTargetRef"]["name"] for each in of_kind(objects, kind).values()}
        assert free == set(AGENTS)


def test_the_operators_rules_are_the_alerts():
    alerts = yaml.safe_load((K8S / "components" / "prometheus" / "alerts.yaml").read_text())
    assert of_kind(render(K8S / "production"), "PrometheusRule")["waypost"]["spec"] == alerts, (
        "Run: make rules"
    )


def test_compose_runs_the_same_commands_with_the_same_scopes(compose, tmp_path):
    objects = overlay(tmp_path, "trial", "assistant")
    for name, workload in of_kind(objects, "Deployment", "StatefulSet").items():
        (container,) = workload["spec"]["template"]["spec"]["containers"]
        if name in ("postgres", "jaeger"):
            assert compose["services"][name]["image"] == container["image"]
        elif name in ("registry", *AGENTS, *OPTIONAL_AGENTS):
            assert compose["services"][name]["command"] == container["args"]
    for name, scopes in (AGENTS | OPTIONAL_AGENTS).items():
        assert (
            of_kind(objects, "ServiceAccount")[name]["metadata"]["annotations"]["waypost/scopes"].split()
            == scopes
        )


def test_compose_mounts_every_file_that_it_names_and_publishes_only_on_loopback(compose):
    assert all(os.path.isfile(secret["file"]) for secret in compose["secrets"].values())
    for service in compose["services"].values():
        named = {value for name, value in service["environment"].items() if name.endswith("_FILE")}
        assert named <= {secret["target"] for secret in service.get("secrets", [])}
        assert all(port["host_ip"] == "127.0.0.1" for port in service.get("ports", []))
