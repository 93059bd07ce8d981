"""Stands in for a kubelet: runs the manifests' containers, as processes here and under podman in images.py.

Each pod has loopback addresses of its own, so every port is the manifest's. Only addresses are changed: 0.0.0.0 becomes
the pod's, and a Service's name that of its first pod.
"""

import base64
import contextlib
import os
import random
import re
import time
from pathlib import Path
from types import SimpleNamespace

import httpx
import psutil

from deployed.servers import program
from harness import WAYPOST
from kubernetes.cluster import of_kind, run
from waypost_registry.local.postgres import _owner_of

ACCOUNT_FOLDER = "/var/run/secrets/kubernetes.io/serviceaccount"


class Node(contextlib.ExitStack):
    def __init__(self, api, objects, folder, workplaces):
        """`workplaces` gives, by image, the folder that a Dockerfile of one's own copies."""
        super().__init__()
        self._api, self._objects, self._folder, self._workplaces = api, objects, folder, workplaces
        self._network = f"127.{random.SystemRandom().randrange(10, 250)}"
        self.pods = {}
        for name, workload in of_kind(objects, "Deployment", "StatefulSet").items():
            for index in range(workload["spec"].get("replicas", 1)):
                spec, number = workload["spec"]["template"]["spec"], len(self.pods) + 1
                (container,) = spec["containers"]
                self.pods[f"{name}-{index}"] = SimpleNamespace(
                    name=f"{name}-{index}",
                    labels=workload["spec"]["template"]["metadata"]["labels"],
                    spec=spec,
                    container=container,
                    ports={port["name"]: port["containerPort"] for port in container["ports"]},
                    address=f"{self._network}.1.{number}",
                    loopback=f"{self._network}.2.{number}",
                    folder=folder / f"{name}-{index}",
                )

    def start(self, *names):
        """Start these workloads together, and wait until their probes pass."""
        pods = [pod for pod in self.pods.values() if pod.name.rpartition("-")[0] in names]
        for pod in pods:
            pod.folder.mkdir()
            pod.log = pod.folder / "log"
            pod.mounts = self._mounts(pod)
            pod.env = self._environment(pod)
            if pod.container["image"].startswith("postgres:"):
                self._start_postgres(pod)
            else:
                self.launch(pod)
        deadline = time.monotonic() + 500
        for pod in pods:
            while not all(self.probe(pod, kind) for kind in pod.container if kind.endswith("Probe")):
                assert pod.process.is_running() and pod.process.status() != psutil.STATUS_ZOMBIE, self.log(
                    pod
                )
                assert time.monotonic() < deadline, self.log(pod)
                time.sleep(0.2)
            if script := pod.mounts.get("/docker-entrypoint-initdb.d"):
                self._run_first_script(pod, *script.iterdir())

    def launch(self, pod):
        name, *more = pod.container.get("command", [None])
        command = [program(Path(name).name), *more] if name else WAYPOST
        arguments = [self._mounted(self._addressed(each, pod), pod) for each in pod.container["args"]]
        workplace = self._workplaces.get(pod.container["image"], pod.folder)
        self._spawn(pod, [*command, *arguments], env=self._process_environment(pod), cwd=workplace)

    def execute(self, pod, *arguments):
        """What `kubectl exec POD -- waypost ARGUMENTS` prints."""
        return run(*WAYPOST, *arguments, env=self._process_environment(pod)).stdout.strip()

    def terminate(self, pod):
        """The exit code after SIGTERM, which must come within the grace period."""
        pod.process.terminate()
        return pod.process.wait(pod.spec["terminationGracePeriodSeconds"])

    def log(self, pod):
        return f"{pod.name}: {pod.log.read_text()[-3000:]}"

    def probe(self, pod, kind):
        probe = pod.container[kind]
        if "exec" in probe:
            name, *arguments = (self._addressed(each, pod) for each in probe["exec"]["command"])
            return not run(program(name), *arguments, check=False).returncode
        url = f"http://{pod.address}:{pod.ports[probe['httpGet']['port']]}{probe['httpGet']['path']}"
        with contextlib.suppress(httpx.TransportError):
            return httpx.get(url, trust_env=False).is_success

    def listening(self, pod):
        """The ports that other pods could reach."""
        sockets = [each.laddr for each in pod.process.net_connections() if each.status == "LISTEN"]
        assert all(each.ip.removeprefix("::ffff:").startswith("127.") for each in sockets)
        return {each.port for each in sockets if each.ip.endswith(pod.address)}

    def _spawn(self, pod, command, **options):
        with pod.log.open("w") as log:
            pod.process = psutil.Popen(command, stdout=log, stderr=log, **options)
        self.callback(self._kill, pod.process)

    def _kill(self, process):
        with contextlib.suppress(psutil.NoSuchProcess):
            # SeaweedFS leaves sockets in /tmp.
            sockets = [
                each.laddr for each in process.net_connections("unix") if each.laddr.startswith("/tmp/sea")
            ]
            for each in [*process.children(), process]:
                with contextlib.suppress(psutil.NoSuchProcess):
                    each.kill()
            for path in sockets:
                Path(path).unlink(missing_ok=True)
        process.wait()

    def _process_environment(self, pod):
        own = {name: self._mounted(value, pod) for name, value in pod.env.items()}
        if ACCOUNT_FOLDER in pod.mounts:
            own["WAYPOST_KUBERNETES_ACCOUNT_FOLDER"] = str(pod.mounts[ACCOUNT_FOLDER])
        return {"PATH": os.environ["PATH"], "HOME": str(pod.folder)} | own

    def _environment(self, pod):
        env = {}
        for source in pod.container.get("envFrom", []):
            env |= of_kind(self._objects, "ConfigMap")[source["configMapRef"]["name"]]["data"]
        fields = {"metadata.namespace": "waypost", "status.podIP": pod.address}
        for each in pod.container.get("env", []):
            env[each["name"]] = each.get("value") or fields[each["valueFrom"]["fieldRef"]["fieldPath"]]
        env = {name: self._addressed(value, pod) for name, value in env.items()}
        if ACCOUNT_FOLDER in pod.mounts:
            env["WAYPOST_KUBERNETES_URL"] = self._api.url
        return env

    def _mounts(self, pod):
        volumes = {volume["name"]: volume for volume in pod.spec.get("volumes", [])}
        mounts = {}
        for mount in pod.container.get("volumeMounts", []):
            (folder := pod.folder / mount["name"]).mkdir()
            mounts[mount["mountPath"]], volume = folder, volumes.get(mount["name"], {})
            if secret := volume.get("secret"):
                data = of_kind(self._objects, "Secret")[secret["secretName"]]["data"]
                for item in secret["items"]:
                    text = base64.b64decode(data[item["key"]]).decode()
                    (folder / item["path"]).write_text(self._addressed(text, pod))
            for source in volume.get("projected", {}).get("sources", []):
                token = source["serviceAccountToken"]
                (folder / token["path"]).write_text(
                    self._api.token(pod.spec["serviceAccountName"], token["audience"])
                )
        if pod.spec.get("automountServiceAccountToken", True):
            mounts[ACCOUNT_FOLDER] = pod.folder / "serviceaccount"
            self._api.registry_settings(mounts[ACCOUNT_FOLDER], pod.spec["serviceAccountName"])
        return mounts

    def _addressed(self, text, pod):
        def service(found):
            spec = of_kind(self._objects, "Service")[found[1]]["spec"]
            (port,) = (each for each in spec["ports"] if each["port"] == int(found[2]))
            first = next(
                each for each in self.pods.values() if spec["selector"].items() <= each.labels.items()
            )
            return f"{first.address}:{first.ports[port['targetPort']]}"

        text = text.replace("127.0.0.1", pod.loopback).replace("0.0.0.0", pod.address)
        return re.sub(r"(?:(?<=//)|(?<=@))([a-z]+):(\d+)(?=[/&]|$)", service, text)

    def _mounted(self, text, pod):
        for path, folder in pod.mounts.items():
            text, count = re.subn(rf"(^|=){path}(?=/|$)", rf"\g<1>{folder}", text)
            if count:
                break
        return text

    def _start_postgres(self, pod):
        """What the image's entry point does, with this machine's PostgreSQL."""
        pod.mounts["/data"].chmod(0o700)
        with _owner_of(pod.mounts["/data"]) as (data, options):
            run(program("initdb"), "-D", data, "-U", "postgres", "--auth-host=scram-sha-256", "-N", **options)
            listen = f"--listen_addresses={pod.address},{pod.loopback}"
            self._spawn(
                pod, [program("postgres"), "-D", data, listen, "--unix_socket_directories=."], **options
            )

    def _run_first_script(self, pod, script):
        flags = ["--host=/proc/self/cwd", "--username=postgres", "--set=ON_ERROR_STOP=1", f"--file={script}"]
        run(program("psql"), *flags, cwd=pod.mounts["/data"])
