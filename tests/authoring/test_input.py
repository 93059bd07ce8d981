import json
import subprocess
import sys

import pytest

ORDER = '{\r\n  "value": "发票 1"\r\n}\r\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_an_input_file_may_be_saved_as_windows_does(mesh, probe, tmp_path, encoding):
    (tmp_path / "order.json").write_bytes(ORDER.encode(encoding))
    assert json.loads(mesh.cli("call", "probe.peek", "-i", "@order.json", cwd=tmp_path).stdout) == "发票 1"


@pytest.mark.parametrize(
    ("argument", "content", "cause"),
    [
        ("@order.json", ORDER.encode("gbk"), "order.json is not Unicode text. Save it as UTF-8."),
        ("@order.json", b'{\n  "value": 1,\n}', "trailing comma in object (line 3, column 1)"),
        ("order.json", b"{}", "To read the file of that name, write @order.json."),
        ("-", b"", "Standard input is empty."),
    ],
)
def test_input_that_cannot_be_read_is_refused_with_its_cause(mesh, tmp_path, argument, content, cause):
    (tmp_path / "order.json").write_bytes(content)
    assert cause in mesh.cli("call", "probe.peek", "-i", argument, cwd=tmp_path, input="", check=False).stderr


@pytest.mark.parametrize("arguments", [["--help"], ["call", "probe.peek", "-i", "{}", "--key", "k"]])
def test_starting_imports_nothing_slow(mesh, probe, arguments):
    command = [sys.executable, "-X", "importtime", "-m", "waypost", *arguments]
    lines = subprocess.run(command, env=mesh.env, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in lines.splitlines()}
    assert "typer" in imported
    assert not imported & {"pydantic", "grpc", "langgraph", "langchain_core", "asyncpg", "starlette", "rich"}
