"""Schemathesis against the HTTP door's own description."""

import subprocess
import sys

import pytest

from harness import Mesh

pytestmark = pytest.mark.outside


def test_no_request_gets_a_server_error(tmp_path):
    with Mesh(tmp_path / "mesh") as mesh:
        mesh.run("probe")
        command = [
            # In an environment of its own, as it needs an older jsonschema-rs than the registry.
            *(sys.executable, "-m", "uv", "tool", "run", "schemathesis==4.32.5"),
            *("run", f"{mesh.url}/openapi.json", "--seed=1"),
            *("--header", f"authorization: Bearer {mesh.token(scopes=['mesh:admin'])}", "--no-color"),
            *("--checks=not_a_server_error", "--phases=coverage,fuzzing", "--max-examples=30"),
            # A listener's reply never ends, and most of the probe's actions are there to hang or to fail.
            r"--exclude-operation-id-regex=^listen$|^probe\.(?!(peek|echo|total|publicly)$)",
        ]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0 and " passed" in done.stdout, done.stdout + done.stderr
        assert "Traceback" not in (mesh.home / "logs" / "registry.log").read_text()
