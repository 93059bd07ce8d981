"""`make test-images`: builds the images, and runs the tests of test_pods.py on them under `podman kube play`.

It needs root on Debian 12, with podman, runc, catatonit and debootstrap. No image is pulled: the base is made by
debootstrap and given a copy of this Python, and other projects' servers run as processes.
STORE keeps the base, wheels and layers.
"""

import copy
import json
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from deployed.servers import program
from kubernetes.cluster import ROOT, run
from kubernetes.node import Node
from kubernetes.test_pods import *  # noqa: F403
from kubernetes.test_pods import deployed, own_pods

pytestmark = pytest.mark.timeout(3600)

STORE = Path(tempfile.gettempdir()) / "waypost-images"
BASE = "localhost/debian-python:3.14"
EXTRAS = ("registry", "prereview", "policy", "report", "finance", "graph")


def podman(*arguments, **options):
    files = {"CONTAINERS_CONF": "containers.conf", "CONTAINERS_STORAGE_CONF": "storage.conf"}
    env = os.environ | {name: str(STORE / file) for name, file in files.items()}
    return run(program("podman"), *arguments, env=env, **options)


def build(image, context, *options):
    podman(
        "build", "--layers", "--pull-never", "--network=none", f"--tag=localhost/{image}", *options, context
    )


@pytest.fixture(scope="module")
def images():
    STORE.mkdir(0o700, exist_ok=True)
    assert STORE.lstat().st_uid == os.geteuid()
    (STORE / "storage.conf").write_text(
        f'[storage]\ndriver="overlay"\ngraphroot="{STORE}/graph"\nrunroot="{STORE}/run"\n'
    )
    (STORE / "containers.conf").write_text(
        '[containers]\ndefault_ulimits=["nofile=4096:4096","nproc=4096:4096"]\n'
        f'[engine]\nruntime="runc"\ncgroup_manager="cgroupfs"\nevents_logger="file"\ntmp_dir="{STORE}/tmp"\n'
        f'[network]\nnetwork_config_dir="{STORE}/net"\n'
    )
    if podman("image", "exists", BASE, check=False).returncode:
        mirror = run("apt-get", "indextargets", "--format=$(REPO_URI)", "Release: bookworm").stdout.split()[0]
        with tempfile.TemporaryDirectory(dir=STORE) as folder:
            root = Path(folder, "root")
            run(
                program("debootstrap"),
                "--variant=minbase",
                # Python's own images have these too.
                "--include=ca-certificates,libsqlite3-0",
                "bookworm",
                root,
                mirror,
            )
            run("chroot", root, "apt-get", "clean")
            run("cp", "-a", f"{sys.base_prefix}/.", root / "usr" / "local")
            run("tar", "-C", root, "-cf", f"{root}.tar", ".")
            podman("import", "--change=ENV PATH=/usr/local/bin:/usr/sbin:/usr/bin", f"{root}.tar", BASE)
    wheels, locked = STORE / "wheels", (ROOT / "requirements.txt").read_text()
    if not (fetched := STORE / "requirements.txt").exists() or fetched.read_text() != locked:
        run(
            *(Path(sys.base_prefix, "bin", "python3"), "-m", "pip", "download", f"--dest={wheels}"),
            *("--python-version=3.14", "--only-binary=:all:", "--constraint=requirements.txt"),
            *(".[all]", "uv==0.14.1", "hatchling"),
            cwd=ROOT,
        )
        fetched.write_text(locked)

    def build_extra(extra):
        arguments = (f"--build-arg={each}" for each in (f"BASE={BASE}", f"EXTRA={extra}", "WHEELS=/wheels"))
        build(f"waypost/{extra}:0.1.0", ROOT, f"--volume={wheels}:/wheels:ro", *arguments)

    with ThreadPoolExecutor() as pool:
        list(pool.map(build_extra, EXTRAS))


class Podman(Node):
    def launch(self, pod):
        image = pod.container["image"]
        if "command" in pod.container:
            return super().launch(pod)
        if image in self._workplaces:
            build(image, self._workplaces[image])
        spec = copy.deepcopy(pod.spec)
        (container,) = spec["containers"]
        # This podman knows no projected volumes or named ports. The node has filled the volumes, and runs the probes.
        for field in ("envFrom", "ports", "lifecycle", "startupProbe", "readinessProbe", "livenessProbe"):
            container.pop(field, None)
        spec["volumes"] = [each for each in spec["volumes"] if "emptyDir" in each]
        scratch = {each["name"] for each in spec["volumes"]}
        container["volumeMounts"] = [each for each in container["volumeMounts"] if each["name"] in scratch]
        for each in (*spec["volumes"], *container["volumeMounts"]):
            # Its empty folders are volumes that all pods share by name.
            each["name"] += f"-{pod.name}"
        for path, folder in pod.mounts.items():
            if folder.name not in scratch:
                spec["volumes"].append({"name": folder.name, "hostPath": {"path": str(folder)}})
                container["volumeMounts"].append({"name": folder.name, "mountPath": path, "readOnly": True})
        container["env"] = [{"name": name, "value": value} for name, value in pod.env.items()]
        container |= {"image": f"localhost/{image}", "imagePullPolicy": "Never"}
        spec["restartPolicy"] = "Never"
        manifest = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": pod.name}, "spec": spec}
        self.callback(podman, "volume", "prune", "--force")
        self.callback(podman, "pod", "rm", "--force", "--ignore", "--time=0", pod.name)
        podman("kube", "play", "--network=host", "-", input=json.dumps(manifest))
        pod.id = f"{pod.name}-{container['name']}"
        pid = int(podman("inspect", "--format={{.State.Pid}}", pod.id).stdout)
        assert pid, self.log(pod)
        pod.process = psutil.Process(pid)
        return None

    def execute(self, pod, *arguments):
        return podman("exec", pod.id, "waypost", *arguments).stdout.strip()

    def terminate(self, pod):
        podman("stop", f"--time={pod.spec['terminationGracePeriodSeconds']}", pod.id)
        return int(podman("inspect", "--format={{.State.ExitCode}}", pod.id).stdout)

    def log(self, pod):
        return podman("logs", "--tail=30", pod.id).stderr if hasattr(pod, "id") else super().log(pod)


@pytest.fixture(scope="module")
def node(images, api, greeter, tmp_path_factory):
    with deployed(Podman, api, greeter, tmp_path_factory.mktemp("node")) as node:
        for pod in own_pods(node):
            assert pod.process.uids().effective == 10001
            mounts = Path(f"/proc/{pod.process.pid}/mounts").read_text().splitlines()
            assert [line.split()[3][:2] for line in mounts if line.split()[1] == "/"] == ["ro"]
        yield node


def test_only_prereviews_image_holds_ocr(images):
    for extra in EXTRAS:
        image = f"localhost/waypost/{extra}:0.1.0"
        packages = podman(
            "run", "--rm", "--network=none", "--entrypoint=find", image, "/opt/waypost/lib", "-maxdepth", "3"
        )
        assert ("onnxruntime" in packages.stdout) == (extra == "prereview")
