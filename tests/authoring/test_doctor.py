"""Each fault is a real one, but for the clock, which is set wrong only as Python reads it."""

import asyncio
import contextlib
import json
import socket
import ssl
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from urllib.parse import urlsplit

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from deployed.servers import Nats
from harness import Mesh, until
from observing.collector import Collector

CHECKS = [
    "address",
    "TLS",
    "token",
    "clock",
    "registration",
    "scopes",
    "database",
    "files",
    "bus",
    "collector",
]


def doctor(mesh, *arguments, **settings):
    done = mesh.cli("doctor", *arguments, "--json", env=settings, check=False)
    assert "Traceback" not in done.stderr
    checks = json.loads(done.stdout)["checks"]
    assert [each["check"] for each in checks] == CHECKS[: len(checks)]
    assert done.returncode == (checks[-1]["verdict"] == "wrong")
    return checks


def fault(mesh, *arguments, **settings):
    last = doctor(mesh, *arguments, **settings)[-1]
    return f"{last['check']}: {last['text']}" if last["verdict"] == "wrong" else None


@pytest.fixture
def closed():
    """An address of this test's own, at which nothing listens."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{holder.getsockname()[1]}"


def test_a_sound_mesh_passes_every_check(mesh, probe):
    lines = mesh.cli("doctor", "probe.echo").stdout.splitlines()
    assert [line.split()[:2] for line in lines] == [["ok", check] for check in CHECKS]


def test_the_address(mesh, tmp_path, closed):
    assert "Start one with `waypost up`" in fault(Mesh(tmp_path))
    for url, cause in {
        f"http://{closed}": "cannot be reached",
        closed: "is not an address",
        f"{mesh.url}/mcp": "answers, but not as a registry",
        f"http://{mesh.info['grpc']}": "If it is gRPC, use the other port",
    }.items():
        assert (found := fault(mesh, WAYPOST_URL=url)).startswith("address: ") and cause in found


def test_each_replica_is_checked(mesh, closed):
    settings = {"WAYPOST_URL": f"{mesh.url},http://{closed}", "WAYPOST_TOKEN": mesh.token()}
    *first, second = mesh.cli("doctor", env=settings, check=False).stdout.splitlines()
    assert len(first) == len(CHECKS)
    assert second.split()[:3] == ["WRONG", "address", f"http://{closed}"]


def certificate(path, host, days):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "test")])
    made = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(9), now + timedelta(days))
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address(host))]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(made.public_bytes(pem) + secret)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path)
    return context


@contextlib.asynccontextmanager
async def proxy(mesh, tls=None, change=lambda data: data):
    async def copy(reader, writer, change=lambda data: data):
        with contextlib.closing(writer), contextlib.suppress(OSError):
            while data := await reader.read(2**16):
                writer.write(change(data))

    async def serve(reader, writer):
        back, onward = await asyncio.open_connection("127.0.0.1", urlsplit(mesh.url).port)
        await asyncio.gather(copy(reader, onward, change), copy(back, writer))

    with contextlib.closing(await asyncio.start_server(serve, "127.0.0.1", 0, ssl=tls)) as server:
        yield f"{'https' if tls else 'http'}://127.0.0.1:{server.sockets[0].getsockname()[1]}"


@pytest.mark.parametrize(
    ("host", "days", "trusted", "check", "remedy"),
    [
        ("127.0.0.1", 1, False, "TLS", "SSL_CERT_FILE"),
        ("127.0.0.1", -1, True, "TLS", "has expired. Renew it"),
        ("127.0.0.2", 1, True, "TLS", "Use a name that it lists"),
        # All is well with this one, but gRPC has no way through the proxy.
        ("127.0.0.1", 1, True, "files", "WAYPOST_GRPC_URL"),
    ],
)
async def test_tls(mesh, tmp_path, host, days, trusted, check, remedy):
    settings = {"WAYPOST_TOKEN": mesh.token()} | ({"SSL_CERT_FILE": str(tmp_path / "pem")} if trusted else {})
    async with proxy(mesh, certificate(tmp_path / "pem", host, days)) as url:
        found = await asyncio.to_thread(fault, mesh, WAYPOST_URL=url, **settings)
    assert found.startswith(check) and remedy in found


def test_tls_where_there_is_none(mesh):
    assert fault(mesh, WAYPOST_URL=mesh.url.replace("http", "https")).startswith("TLS: The handshake failed")


def test_the_token(mesh, tmp_path):
    assert fault(Mesh(tmp_path), WAYPOST_URL=mesh.url).startswith("token: There is no token")
    for token, cause in {
        mesh.token(exp=time.time() - 5): "The token has expired",
        mesh.token(aud="other"): "The token is not valid for this mesh",
        f"Bearer {mesh.token()}": "WAYPOST_TOKEN must hold only the token",
    }.items():
        assert fault(mesh, WAYPOST_TOKEN=token).startswith(f"token: {cause}")
    assert "clock of the machine that made it" in fault(
        mesh, WAYPOST_TOKEN=mesh.token(iat=time.time() + 3600)
    )


@pytest.mark.parametrize(("seconds", "gap"), [(3600, "s ahead of the registry's"), (-3600, "s behind")])
def test_the_clock(mesh, seconds, gap):
    program = (
        f"import time, waypost.cli as c; now = time.time; time.time = lambda: now() + {seconds}; c.main()"
    )
    done = subprocess.run(
        [sys.executable, "-c", program, "doctor"], env=mesh.env, capture_output=True, text=True
    )
    last = done.stdout.splitlines()[-1]
    assert last.split()[:2] == ["WRONG", "clock"] and gap in last and "NTP" in last


async def test_registration(mesh, probe, tmp_path, tag):
    assert fault(mesh, WAYPOST_TOKEN=mesh.token(agent=tag)).startswith(
        f"registration: No agent named '{tag}'"
    )
    assert fault(mesh, "probe.absent").startswith("registration: probe does not offer")
    (tmp_path / "brief.py").write_text(f"import waypost\nagent = waypost.Agent('{tag}')")
    stopped = mesh.run(str(tmp_path / "brief.py"))
    stopped.terminate()
    stopped.wait()
    assert fault(mesh, tag).startswith(f"registration: {tag} has registered, but no instance is running")
    async with proxy(mesh, change=lambda data: data.replace(b"Upgrade: websocket\r\n", b"")) as url:
        found = await asyncio.to_thread(fault, mesh, WAYPOST_URL=url, WAYPOST_TOKEN=mesh.token())
    assert found.startswith("registration: HTTP works, but no WebSocket opens")


def test_scopes(mesh, probe):
    found = fault(mesh, "probe.pay", WAYPOST_TOKEN=mesh.token(scopes=["probe:write"]))
    assert found.startswith("scopes: The token lacks money:move") and "--scope money:move" in found
    assert fault(mesh, WAYPOST_TOKEN=mesh.token(scopes=[])).startswith("scopes: The token has no scopes")


def test_the_collector_of_agents_that_start_here(mesh, closed):
    found = fault(mesh, OTEL_EXPORTER_OTLP_ENDPOINT=f"http://{closed}")
    assert found.startswith("collector: The spans of agents that start here are lost")
    with Collector() as collector:
        assert fault(mesh, **collector.over_grpc) is None


@pytest.mark.outside
async def test_as_the_registrys_parts_fail_the_first_is_named(tmp_path):
    with Nats(tmp_path) as nats, contextlib.ExitStack() as collecting:
        settings = collecting.enter_context(Collector()).over_http | {"WAYPOST_NATS_URL": nats.url}
        with Mesh(tmp_path / "home", **settings) as mesh:
            await until(lambda: "Connected to NATS" in (mesh.home / "logs" / "registry.log").read_text())
            assert [each["verdict"] for each in doctor(mesh)] == [*["ok"] * 4, "warning", *["ok"] * 5]
            assert not any((mesh.home / "files").iterdir())
            collecting.close()
            assert fault(mesh).startswith("collector: The registry's spans are lost")
            nats.stop()
            await until(lambda: fault(mesh).startswith("bus: The registry cannot reach NATS"))
            (mesh.home / "files").rmdir()
            (mesh.home / "files").touch()
            assert fault(mesh).startswith("files: The file store failed")
            mesh.kill("postgres")
            assert fault(mesh).startswith("database: The registry cannot use PostgreSQL")
