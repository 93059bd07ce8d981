"""The wire to a real model: SmolLM2-135M on llama.cpp's `llama-server`. It says nothing of the answers' quality."""

import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from assistant.talking import answer, converse, results, turn
from deployed.servers import free_ports, program
from harness import Mesh, until
from waypost import Agent

pytestmark = [pytest.mark.models, pytest.mark.timeout(900)]

HERE = Path(__file__).parent


@pytest.fixture
async def endpoint(tmp_path):
    server, weights, (port,) = program("llama-server"), tmp_path / "model.gguf", free_ports(1)
    subprocess.run(
        [sys.executable, "-m", "uv", "run", "--script", HERE / "small_model.py", weights], check=True
    )
    options = f"--host 127.0.0.1 --port {port} -c 2048 -n 60 -t 1 --temp 0 --jinja --chat-template-file"

    def is_ready():
        assert process.poll() is None, (tmp_path / "log").read_text()
        try:
            return httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success
        except httpx.TransportError:
            return False

    with (tmp_path / "log").open("w") as log:
        command = [server, "-m", weights, *options.split(), HERE / "small_model.jinja"]
        process = subprocess.Popen(command, stdout=log, stderr=log)
    try:
        await until(is_ready, 120)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        process.kill()
        process.wait()


def test_a_real_model_streams_its_answer_and_calls_a_tool(endpoint, tmp_path):
    agent = Agent("get")

    @agent.action(read_only=True)
    async def weather(city: str) -> str:
        """Get the weather in a city."""
        return f"Sunny in {city}"

    with Mesh(tmp_path / "mesh") as mesh:
        settings = {"MODEL": "any", "URL": endpoint, "MAX_CALLS": "1"}
        mesh.run("assistant", **{f"WAYPOST_ASSISTANT_{name}": value for name, value in settings.items()})
        alice = mesh.caller()
        updates = list(alice.stream("assistant.chat", turn("What is the capital of France?")))
        tokens = [each.data["text"] for each in updates if each.kind == "token"]
        assert len(tokens) > 1 and "Paris" in "".join(tokens) == answer(updates[-1].task.result())

        mesh.serve(agent)
        output, _ = converse(alice, "What is the weather in Berlin?")
        print(tokens, output)
        assert results(output) == ["Sunny in Berlin"] and answer(output)
