import asyncio
import json
import re
import socket
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import httpx
import psutil
import pypdfium2
import pytest

from harness import Mesh
from waypost import Error

README = (Path(__file__).parents[1] / "README.md").read_text()


def test_the_readmes_agent_answers_as_the_readme_says(mesh, tmp_path):
    (tmp_path / "greeter.py").write_text(re.search(r"```python\n(.*?)```", README, re.DOTALL)[1])
    mesh.run(str(tmp_path / "greeter.py"))
    assert mesh.cli("call", "greeter.greet", "--input", '{"name": "world"}').stdout == '"Hello, world"\n'
    token = mesh.cli("token", "--subject", "me", "--scope", "greeter:read").stdout.strip()
    headers = {"authorization": f"Bearer {token}"}
    reply = httpx.post(f"{mesh.url}/v1/actions/greeter.greet", content='{"name": "world"}', headers=headers)
    assert reply.json()["output"] == "Hello, world"
    assert "greeter.greet(name) (read-only)  Say hello." in mesh.cli("agents").stdout

    described = httpx.get(f"{mesh.url}/openapi.json", headers=headers).json()
    assert [path for path in described["paths"] if "." in path] == ["/v1/actions/greeter.greet"]
    assert described["components"]["schemas"]["greeter.greet.input"]["required"] == ["name"]
    assert "greeter" not in httpx.get(f"{mesh.url}/openapi.json").text


async def test_every_reference_in_the_openapi_document_resolves(http, probe):
    reply = await http.get("/openapi.json")
    references = set(re.findall(r'"\$ref":"#/([^"]+)"', reply.text))
    assert "components/schemas/probe.shout.input/$defs/File" in references
    for reference in references:
        target = reply.json()
        for part in reference.split("/"):
            target = target[part]


def test_call_sends_files_and_saves_results_without_replacing_any(mesh, probe, tmp_path):
    (tmp_path / "a b.txt").write_text("quiet")
    (tmp_path / "loud.txt").write_text("mine")
    done = mesh.cli("call", "probe.shout", "--file", "file=a b.txt", "--json", cwd=tmp_path)
    assert [(tmp_path / name).read_text() for name in ("loud.txt", "loud-2.txt")] == ["mine", "QUIET"]
    assert json.loads(done.stdout)["id"] in mesh.cli("tasks", "--action", "probe.shout").stdout


def test_follow_shows_progress_and_saves_what_events_made(mesh, probe, tmp_path, tag):
    assert (
        "Counting (2/2)" in mesh.cli("call", "probe.count", "-i", "@-", "--follow", input='{"to": 2}').stderr
    )
    input = json.dumps({"event": "parcel.sent", "data": {"tag": tag}})
    task = json.loads(
        mesh.cli("call", "probe.announce", "-i", input, "--follow", "--json", cwd=tmp_path).stdout
    )
    assert (tmp_path / "label.txt").read_text() == "label"
    assert re.search(
        r"─ parcel.sent → probe.track +\+[\d.]+ m?s +[\d.]+ m?s +completed",
        mesh.cli("trace", task["id"]).stdout,
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["call", "probe.fail", "-i", '{"how": "refuse"}'], "out_of_stock: There are none left."),
        (["call", "probe.echo", "-i", "{'value': 1}"], "--input is not valid JSON"),
        (["call", "probe.shout", "--file", "file=absent.txt"], "absent.txt: No such file"),
        (["trace", "nonsense"], "There is no task 'nonsense'"),
        (["run", "absent.py"], "There is no file absent.py"),
        (["up", "--agents", "finanse"], "no bundled agent 'finanse'"),
    ],
)
def test_a_command_that_fails_says_why_and_exits_non_zero(mesh, probe, arguments, cause):
    done = mesh.cli(*arguments, check=False)
    assert done.returncode == 1
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_the_local_admin_token_is_never_sent_to_another_address(mesh):
    done = mesh.cli("agents", env={"WAYPOST_URL": "http://127.0.0.1:9"}, check=False)
    assert "Set WAYPOST_TOKEN" in done.stderr


def test_up_on_a_port_in_use_leaves_nothing_running(tmp_path):
    mesh = Mesh(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in mesh.cli("up", "--port", taken.getsockname()[1], check=False).stderr
    assert "waypost up" in mesh.cli("agents", check=False).stderr


def test_the_ports_that_up_chose_are_handed_to_nobody_else_while_it_starts(tmp_path):
    handed_out = set()
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        starting = pool.submit(stack.enter_context, Mesh(tmp_path))
        while not starting.done():
            if (tmp_path / "run" / "postgres").exists():
                with socket.create_server(("127.0.0.1", 0)) as other:
                    handed_out.add(other.getsockname()[1])
        chosen = {int(starting.result().info[name].rpartition(":")[2]) for name in ("url", "grpc")}
    assert handed_out and not handed_out & chosen


async def test_a_refund_is_paid_once_across_down_and_up(tmp_path):
    home = tmp_path / ("我的 mesh " + "long" * 20)
    modes = {folder: folder.stat().st_mode for folder in home.parents}
    refund = {"payment_id": "p", "amount": "30.00", "reason": "Damaged"}
    with Mesh(home) as mesh:
        mesh.cli("up", "--agents", "finance")
        pids = mesh.info["pids"]
        assert set(pids) == {"postgres", "registry", "finance"}
        assert stat.S_IMODE((home / "mesh.json").stat().st_mode) == 0o600
        async with mesh.client() as client:
            await client.call(
                "finance.record_payment", {"payment_id": "p", "amount": "100.00", "currency": "CNY"}
            )
            paid = await asyncio.gather(*(client.call("finance.refund", refund, key="k") for _ in range(50)))
            file = await client.files.write(b"kept", "a.txt")

        mesh.cli("down")
        assert not [pid for pid in pids.values() if is_running(pid)]
        mesh.cli("up")
        async with mesh.client() as client:
            assert paid == [await client.call("finance.refund", refund, key="k")] * 50
            with pytest.raises(Error, match="conflict"):
                await client.call("finance.refund", refund | {"amount": "31.00"}, key="k")
            assert (await client.call("finance.payment", {"payment_id": "p"}))["refunded"] == "30.00"
            assert await client.files.read(file) == b"kept"
    assert modes == {folder: folder.stat().st_mode for folder in home.parents}


def is_running(pid):
    return psutil.pid_exists(pid) and psutil.Process(pid).status() != psutil.STATUS_ZOMBIE


def test_the_demo_makes_a_form_pays_once_and_stops(tmp_path):
    (tmp_path / "scratch").mkdir()
    printed = Mesh(tmp_path / "unused", TMPDIR=str(tmp_path / "scratch")).cli("demo", cwd=tmp_path).stdout
    assert "30.00 refunded, in 1 refund\n" in printed
    assert re.search(r"policy_matched → report.application .* completed", printed)
    assert "示例" in pypdfium2.PdfDocument(tmp_path / "application.pdf")[0].get_textpage().get_text_range()
    assert "Stopped finance, policy, postgres, prereview, registry, report." in printed
    assert not (tmp_path / "unused").exists()
    assert not list((tmp_path / "scratch").glob("waypost-demo-*"))


async def test_the_guides_agent_cancels_an_order(mesh, client, tmp_path, tag):
    guide = (Path(__file__).parents[1] / "docs" / "agents.md").read_text()
    (tmp_path / "orders.py").write_text(re.search(r"```python\n(.*?)```", guide, re.DOTALL)[1])
    mesh.start("finance")
    mesh.run(str(tmp_path / "orders.py"))
    await client.call("finance.record_payment", {"payment_id": tag, "amount": "5.00", "currency": "CNY"})
    task = await client.submit("orders.cancel", {"order_id": tag, "amount": "5.00"}, key=tag, wait=30)
    await client.answer(task.id, task.questions[0].id, True)
    refund_id = (await client.wait(task.id)).output
    assert (await client.call("finance.payment", {"payment_id": tag}))["refunds"][0]["refund_id"] == refund_id
    assert "order_cancelled → orders.restock" in mesh.cli("trace", task.id).stdout
