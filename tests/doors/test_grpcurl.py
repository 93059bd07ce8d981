"""The gRPC door as a stranger's tool sees it: through reflection alone."""

import base64
import json
import subprocess
from importlib.resources import files
from pathlib import Path

import pytest

from deployed.servers import program
from waypost_demo import specimens

pytestmark = pytest.mark.outside


@pytest.fixture
def grpcurl(mesh):
    def run(method, *messages, subject="alice", scopes=("*:*",)):
        command = [program("grpcurl"), "-plaintext", "-emit-defaults", "-d", "@"]
        command += ["-H", f"authorization: Bearer {mesh.token(subject, scopes)}"] if subject else []
        command += [mesh.info["grpc"].rpartition("/")[2], method if "." in method else f"waypost.v1.{method}"]
        done = subprocess.run(
            command, input="".join(map(json.dumps, messages)), capture_output=True, text=True
        )
        if done.returncode:
            raise RuntimeError(done.stderr)
        return json.loads("[" + done.stdout.replace("\n}\n{", "\n},\n{") + "]")

    return run


def call(grpcurl, action, input, **fields):
    request = {"action": action, "input": json.dumps(input), "wait": 120} | fields
    return grpcurl("TaskService/Call", request)[0]["task"]


def test_an_application_becomes_a_form(mesh, grpcurl):
    for name in ("prereview", "policy", "report"):
        mesh.start(name)
    papers = {"business": json.loads(files("waypost_demo").joinpath("business.json").read_bytes())}
    for field, data in (("licence", specimens.licence()), ("id_card", specimens.id_card())):
        (reply,) = grpcurl(
            "FileService/Upload", {"name": f"{field}.png", "data": base64.b64encode(data).decode()}
        )
        papers[field] = {"file_id": reply["file"]["file_id"]}
    task = call(grpcurl, "prereview.review", papers)
    assert json.loads(task["output"])["verdict"] == "passed"
    for agent in ("policy", "report"):
        children = grpcurl("TaskService/GetTree", {"task_id": task["id"]})[0]["task"]["children"]
        (started,) = (each for each in children if each["action"].startswith(agent))
        task = grpcurl("TaskService/Get", {"task_id": started["id"], "wait": 120})[0]["task"]
    parts = grpcurl("FileService/Download", {"file_id": json.loads(task["output"])["form"]["file_id"]})
    form = b"".join(base64.b64decode(part["data"]) for part in parts)
    assert form.startswith(b"%PDF") and len(form) == int(parts[0]["file"]["size"])


def test_a_large_refund_is_approved_and_paid_once(mesh, grpcurl, tag):
    mesh.start("finance")
    (found, *_) = grpcurl("TaskService/ListActions", {"words": "finance refund"})[0]["actions"]
    assert (found["name"], found["require_key"]) == ("finance.refund", True)
    call(grpcurl, "finance.record_payment", {"payment_id": tag, "amount": "5000.00", "currency": "CNY"})
    refund = {"payment_id": tag, "amount": "2000.00", "reason": "Lost"}
    task = call(grpcurl, "finance.refund", refund, key=tag)
    assert task["state"] == "input_required"

    approver = {"subject": "bob", "scopes": ["finance:approve"]}
    inbox = grpcurl("TaskService/ListQuestions", {}, **approver)[0]["questions"]
    (question,) = (each for each in inbox if each["task"] == task["id"])
    grpcurl(
        "TaskService/Answer",
        {"task_id": task["id"], "question_id": question["id"], "value": "true"},
        **approver,
    )
    updates = grpcurl("TaskService/Follow", {"task_id": task["id"]})
    assert json.loads(updates[-1]["updates"][-1])["task"]["output"]["amount"] == "2000.00"
    assert call(grpcurl, "finance.refund", refund, key=tag)["id"] == task["id"]
    assert (
        json.loads(call(grpcurl, "finance.payment", {"payment_id": tag})["output"])["refunded"] == "2000.00"
    )


def test_a_stream_runs_and_only_health_needs_no_token(mesh, grpcurl):
    mesh.start("piper")
    opening = {"start": {"action": "piper.echo"}}
    assert grpcurl("StreamService/Open", opening, {"data": "YQ=="}) == [{"data": "YQ=="}]
    assert grpcurl("grpc.health.v1.Health/Check", {}, subject=None) == [{"status": "SERVING"}]
    with pytest.raises(RuntimeError, match="NotFound"):
        grpcurl("grpc.health.v1.Health/Check", {"service": "other"}, subject=None)
    with pytest.raises(RuntimeError, match="Unauthenticated"):
        grpcurl("StreamService/Open", opening, subject=None)


def test_the_definitions_pass_buf_lint():
    done = subprocess.run(
        [program("buf"), "lint"], cwd=Path(__file__).parents[2] / "proto", capture_output=True
    )
    assert (done.returncode, done.stdout + done.stderr) == (0, b"")
