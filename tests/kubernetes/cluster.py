"""A real API server with its etcd, on loopback. No controller, scheduler or kubelet runs."""

import contextlib
import json
import os
import secrets
import subprocess
import time
from pathlib import Path

import yaml
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from deployed.servers import HOST, Server, free_ports, program
from harness import WAYPOST

ROOT = Path(__file__).parents[2]
K8S = ROOT / "deploy" / "k8s"


def run(*command, check=True, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert not (check and done.returncode), done.stdout + done.stderr
    return done


def waypost(*arguments, **options):
    return run(*WAYPOST, *arguments, **options)


def render(folder):
    done = run(program("kubectl"), "kustomize", folder)
    assert not done.stderr, done.stderr
    return list(yaml.safe_load_all(done.stdout))


def overlay(folder, base, *components):
    """The objects of a folder of `deploy/k8s`, with more components."""
    paths = [os.path.relpath(K8S / each, folder) for each in (base, *(f"components/{c}" for c in components))]
    kustomization = {"namespace": "waypost", "resources": paths[:1], "components": paths[1:]}
    (folder / "kustomization.yaml").write_text(json.dumps(kustomization))
    return render(folder)


def of_kind(objects, *kinds):
    return {each["metadata"]["name"]: each for each in objects if each["kind"] in kinds}


class Cluster(contextlib.ExitStack):
    def __init__(self, folder):
        super().__init__()
        self._folder = folder
        self._admin = secrets.token_hex(16)
        client, peer, port = free_ports(3)
        self.url = f"https://{HOST}:{port}"
        self.authority = folder / "certs" / "apiserver.crt"
        self.new_key()
        (folder / "tokens.csv").write_text(f"{self._admin},admin,1,system:masters\n")
        etcd = f"http://{HOST}:{client}"
        self._etcd = Server(
            folder,
            [
                *(program("etcd"), "--data-dir=etcd", f"--listen-peer-urls=http://{HOST}:{peer}"),
                *(f"--listen-client-urls={etcd}", f"--advertise-client-urls={etcd}"),
            ],
            "ready to serve client requests",
        )
        self.server = Server(
            folder,
            [
                *(program("kube-apiserver"), f"--etcd-servers={etcd}", f"--secure-port={port}"),
                *(f"--bind-address={HOST}", f"--advertise-address={HOST}", "--endpoint-reconciler-type=none"),
                *("--cert-dir=certs", "--token-auth-file=tokens.csv", "--authorization-mode=RBAC"),
                *("--service-account-key-file=keys.pem", "--service-account-signing-key-file=signing.pem"),
                *(f"--service-account-issuer={self.url}", "--service-cluster-ip-range=10.96.0.0/24"),
            ],
            "Serving securely",
        )

    def __enter__(self):
        with contextlib.ExitStack() as stack:
            stack.enter_context(self._etcd)
            stack.enter_context(self.server)
            self.wait_until_ready()
            self.kubectl("apply", "-f", K8S / "base" / "namespace.yaml")
            self.push(stack.pop_all())
        return self

    def wait_until_ready(self):
        deadline = time.monotonic() + 90
        while (done := self.kubectl("get", "--raw", "/readyz", check=False)).returncode:
            assert time.monotonic() < deadline, done.stderr
            time.sleep(0.2)

    def new_key(self):
        """From its next start the server signs with this one, and still publishes the others."""
        pem = rsa.generate_private_key(65537, 2048).private_bytes(
            serialization.Encoding.PEM,
            serialization.PrivateFormat.TraditionalOpenSSL,
            serialization.NoEncryption(),
        )
        (self._folder / "signing.pem").write_bytes(pem)
        with (self._folder / "keys.pem").open("ab") as keys:
            keys.write(pem)

    def kubectl(self, *arguments, **options):
        return run(
            *(program("kubectl"), "--kubeconfig=/dev/null", f"--cache-dir={self._folder / 'cache'}"),
            *(f"--server={self.url}", f"--certificate-authority={self.authority}", f"--token={self._admin}"),
            *arguments,
            **options,
        )

    def apply(self, objects, *flags, **options):
        text = json.dumps({"apiVersion": "v1", "kind": "List", "items": list(objects)})
        return self.kubectl("apply", "--warnings-as-errors", *flags, "-f", "-", input=text, **options)

    def token(self, account, audience="waypost", namespace="waypost"):
        flags = [f"--audience={audience}"] if audience else []
        return self.kubectl("create", "token", account, "-n", namespace, *flags).stdout.strip()

    def registry_settings(self, folder, account="registry"):
        """In place of the address and the folder that a pod finds by default."""
        folder.mkdir(exist_ok=True)
        (folder / "token").write_text(self.token(account, audience=None))
        (folder / "ca.crt").write_bytes(self.authority.read_bytes())
        return {"WAYPOST_KUBERNETES_URL": self.url, "WAYPOST_KUBERNETES_ACCOUNT_FOLDER": str(folder)}
