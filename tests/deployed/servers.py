"""Replicas as an operator runs them, and the outside programs around them. All listen on loopback."""

import json
import os
import re
import secrets
import shutil
import subprocess
import time
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import asyncpg
import httpx
import psutil
import pytest
from obstore.store import S3Store

from harness import EVERYTHING, Mesh
from waypost import Client
from waypost_registry.local import programs
from waypost_registry.local.lifecycle import reserve_port

HOST = "127.0.0.1"
BULK = str(Path(__file__).with_name("bulk.py"))


class Deployment(Mesh):
    """Replicas on a database of their own. Nothing here is started by `waypost up`."""

    def __init__(self, home, database_url, **settings):
        super().__init__(home)
        (self.home / "logs").mkdir(parents=True)
        self.database_url = database_url
        self.replicas = []
        for name in ("signing", "master"):
            (path := self.home / f"{name}.secret").write_text(secrets.token_urlsafe(48))
            self.env[f"WAYPOST_{name.upper()}_SECRET_FILE"] = str(path)
        self.env |= {
            "WAYPOST_DATABASE_URL": database_url,
            "WAYPOST_FILES_URL": str(self.home / "files"),
            "WAYPOST_PORT": "0",
            "WAYPOST_GRPC_PORT": "0",
        } | settings

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.kill()
            process.wait()

    @property
    def url(self):
        return ",".join(replica.url for replica in self.replicas)

    def add_replicas(self, count):
        """Start them at the same moment."""
        started = [self._launch("registry") for _ in range(count)]
        for replica in started:
            replica.url = wait_for_log(replica, r"Listening on (http://[\d.:]+)")[1]
        self.replicas += started
        return started

    def agent(self, target, name, *replicas, **settings):
        """A new instance that dials these replicas in turn."""
        token = self.token(f"agent:{name}", (*EVERYTHING, "mesh:subscribe:*"), agent=name)
        url = ",".join(replica.url for replica in replicas) or self.url
        script = Path(__file__).parents[1] / "agents" / f"{target}.py"
        settings |= {"NAME": name, "WAYPOST_URL": url, "WAYPOST_TOKEN": token}
        process = self._launch("run", script if script.exists() else target, **settings)
        wait_for_log(process, " is serving on ")
        return process

    def at(self, replica, subject="alice", **options):
        return Client(replica.url, self.token(subject, (*EVERYTHING, "mesh:subscribe:*")), **options)

    def http_at(self, replica, subject="alice"):
        headers = {"authorization": f"Bearer {self.token(subject)}"}
        return httpx.AsyncClient(base_url=replica.url, headers=headers, timeout=60, trust_env=False)

    async def sql(self, query, *arguments):
        connection = await asyncpg.connect(self.database_url)
        try:
            return await connection.fetch(query, *arguments)
        finally:
            await connection.close()

    def _launch(self, *arguments, **settings):
        return self.spawn(*arguments, ready="", **settings)


def wait_for_log(process, pattern):
    deadline = time.monotonic() + 60
    while not (found := re.search(pattern, text := process.log.read_text())):
        assert process.poll() is None and time.monotonic() < deadline, text
        time.sleep(0.02)
    return found


def program(name):
    places = [os.environ["PATH"], "/usr/sbin", str(programs.find(None))]
    if not (path := shutil.which(name, path=os.pathsep.join(places))):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not on PATH. See .ci/run.")
    return path


def free_ports(count):
    return [reserve_port() for _ in range(count)]


class Server:
    """An outside program that can be stopped and started again on the same ports."""

    def __init__(self, folder, command, ready, **options):
        self._command, self._ready, self._options = list(map(str, command)), ready, options
        self._folder = folder

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        log = self._folder / f"{Path(self._command[0]).name}.log"
        with log.open("w") as output:
            self.process = subprocess.Popen(
                self._command, cwd=self._folder, stdout=output, stderr=output, **self._options
            )
        self.process.log = log
        wait_for_log(self.process, self._ready)
        sockets = psutil.Process(self.process.pid).net_connections()
        assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {HOST}

    def stop(self):
        self.process.kill()
        self.process.wait()


class Nats(Server):
    def __init__(self, folder, *options):
        (port,) = free_ports(1)
        self.url = f"nats://{HOST}:{port}"
        command = [program("nats-server"), "-a", HOST, "-p", port, *options]
        super().__init__(folder, command, "Server is ready")


class Seaweed(Server):
    """An S3 store with the bucket `files`."""

    def __init__(self, folder):
        names = [
            f"{part}.port{kind}" for part in ("master", "volume", "filer", "s3") for kind in ("", ".grpc")
        ]
        ports = self._ports = dict(zip(names, free_ports(len(names)), strict=True))
        self._filer = f"http://{HOST}:{ports['filer.port']}"
        key, secret = secrets.token_hex(10), secrets.token_hex(20)
        credentials = [{"accessKey": key, "secretKey": secret}]
        identity = {
            "name": "waypost",
            "credentials": credentials,
            "actions": ["Admin", "Read", "Write", "List"],
        }
        (folder / "s3.json").write_text(json.dumps({"identities": [identity]}))
        # With keys and an endpoint, obstore asks no metadata service for credentials.
        self.settings = {
            "WAYPOST_FILES_URL": "s3://files/mesh",
            "AWS_ENDPOINT": f"http://{HOST}:{ports['s3.port']}",
            "AWS_ALLOW_HTTP": "true",
            "AWS_REGION": "us-east-1",
            "AWS_ACCESS_KEY_ID": key,
            "AWS_SECRET_ACCESS_KEY": secret,
        }
        command = [
            *(
                program("weed"),
                "server",
                "-dir=.",
                f"-ip={HOST}",
                f"-ip.bind={HOST}",
                "-master.telemetry=false",
            ),
            *("-s3", "-s3.config=s3.json", "-s3.port.iceberg=0", "-volume.max=32"),
            *("-master.volumeSizeLimitMB=1024", "-filer.localSocket=filer.sock", "-s3.localSocket=s3.sock"),
            *(f"-{name}={port}" for name, port in ports.items()),
        ]
        super().__init__(folder, command, "Start Seaweed S3 API Server")

    def start(self):
        super().start()
        httpx.post(f"{self._filer}/buckets/files/", trust_env=False)

    def stop(self):
        super().stop()
        # No option moves these.
        for name, port in self._ports.items():
            Path(f"/tmp/seaweedfs-{name.partition('.')[0]}-grpc-{port}.sock").unlink(missing_ok=True)

    def objects(self):
        """The first bytes of each object, as the store itself has them."""
        store = S3Store(
            "files",
            endpoint=self.settings["AWS_ENDPOINT"],
            access_key_id=self.settings["AWS_ACCESS_KEY_ID"],
            secret_access_key=self.settings["AWS_SECRET_ACCESS_KEY"],
            region=self.settings["AWS_REGION"],
            client_options={"allow_http": True},
        )
        names = [each["path"] for each in store.list().collect()]
        return {name: bytes(store.get_range(name, start=0, length=4096)) for name in names}


class PgBouncer(Server):
    """With few server connections, taken in turn, so that each transaction gets another."""

    def __init__(self, folder, database_url, mode="transaction"):
        (port,) = free_ports(1)
        direct = urlsplit(database_url)
        self.url = f"postgresql://waypost@{HOST}:{port}{direct.path}"
        # It refuses to run as root, and only the cluster's owner can reach the socket. So it runs as
        # that owner, and is handed its two folders as open descriptors, as PostgreSQL itself is.
        sockets = Path(parse_qs(direct.query)["host"][0])
        self._descriptors = [os.open(each, os.O_RDONLY) for each in (sockets, folder)]
        host, own, options = sockets, folder, {}
        if os.geteuid() == 0:
            owner = sockets.stat()
            os.chown(folder, owner.st_uid, owner.st_gid)
            host, own = (f"/proc/self/fd/{each}" for each in self._descriptors)
            options = {"user": owner.st_uid, "group": owner.st_gid, "pass_fds": self._descriptors}
        (folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host={host} user=waypost\n"
            f"[pgbouncer]\nlisten_addr = {HOST}\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
            f"pool_mode = {mode}\ndefault_pool_size = 4\nserver_round_robin = 1\n"
        )
        super().__init__(folder, [program("pgbouncer"), f"{own}/pgbouncer.ini"], "process up", **options)

    def __exit__(self, *_):
        self.stop()
        for descriptor in self._descriptors:
            os.close(descriptor)
