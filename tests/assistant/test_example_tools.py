"""The example `mcp.json`, with a stand-in for Open-Meteo."""

import json
import os
import runpy
import sys
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest
from mcp.server.mcpserver.exceptions import ToolError

from assistant.endpoint import serving, use
from assistant.talking import converse, results
from harness import until

EXAMPLE = Path(__file__).parents[2] / "examples" / "assistant"


class Weather(BaseHTTPRequestHandler):
    def do_GET(self):
        query = dict(parse_qsl(urlsplit(self.path).query))
        if query.get("name") == "São Paulo":
            body = {
                "results": [{"name": "São Paulo", "country": "Brazil", "latitude": -23.5, "longitude": -46.6}]
            }
        elif (query.get("latitude"), query.get("longitude")) == ("-23.5", "-46.6"):
            body = {"current": {"temperature_2m": 27.5}, "current_units": {"temperature_2m": "°C"}}
            body |= {"daily": {}, "daily_units": {}}
        else:
            body = {}
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


@pytest.fixture(scope="module")
def calculate():
    return runpy.run_path(str(EXAMPLE / "calculator.py"))["calculate"]


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("0.1 + 0.2", "0.3"),
        ("12345678901234567890.12 + 0.01", "12345678901234567890.13"),
        ("-2^2 + 2^3^2", "508"),
        ("（３＋４）×２ ÷ 4", "3.5"),
        ("2^200", "1.606938044258990275541962092341163e+60"),
        (" round(2.675, 2)", "2.68"),
        ("max(sqrt(16), 1e3, abs(-7) % 4)", "1000"),
    ],
)
def test_the_calculator_is_exact(calculate, expression, value):
    assert calculate(expression) == value


@pytest.mark.parametrize(
    "expression",
    [
        *(
            "print(1)",
            "(1).real",
            "[1][0]",
            "'a' * 3",
            "True + 1",
            "1j",
            "0x10",
            "(lambda: 1)()",
            "round(x=1)",
        ),
        *("", "1,000 + 1", "2²", "sqrt()", "1 / 0", "9^9^9", "sqrt(-1)", "ln(0)", "round(1, 1e999)"),
        *("-" * 499 + "x", "1+" * 300 + "1", "1\0"),
    ],
    ids=lambda text: repr(text[:16]),
)
def test_the_calculator_refuses_all_that_is_not_a_number(calculate, expression):
    with pytest.raises(ToolError):
        calculate(expression)


async def test_the_assistant_uses_all_three_without_asking(mesh, alice, model, tmp_path):
    folder = tmp_path / "papers"
    folder.mkdir()
    (folder / "rules.md").write_text("# Travel\n\nBy train.\n\n# Returns\n\nRefunds take five days.\n")
    (folder / "规定.txt").write_text("差旅报销需要发票。", "utf-16")
    (tmp_path / "private.md").write_text("Refunds of the board.")
    (folder / "link.md").symlink_to(tmp_path / "private.md")
    with serving(Weather) as url:
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        mesh.run(
            EXAMPLE / "mcp.json", PATH=path, PLACES_URL=url, FORECAST_URL=url, DOCUMENTS_FOLDER=str(folder)
        )
        await until(lambda: len(alice.agents()) == 4, 90)
        assert not [each.name for each in alice.actions() if each.name.endswith(".read_resource")]
        searches = [use("documents_search", words=words) for words in ('refund" NEAR(', "如何报销")]
        forecasts = [use("weather_forecast", city=city) for city in ("São Paulo", "Atlantis")]
        model.will([use("calculator_calculate", expression="19.99 * 3"), *forecasts, *searches], "Done.")
        product, weather, nowhere, english, chinese = results(converse(alice, "Go")[0])
    assert json.loads(product) == {"result": "59.97"}
    assert (json.loads(weather)["place"], json.loads(weather)["now"]) == (
        "São Paulo, Brazil",
        {"temperature_2m": 27.5},
    )
    assert "No place is named 'Atlantis'" in nowhere
    assert json.loads(english) == {
        "result": [{"file": "rules.md", "text": "# Returns\n\nRefunds take five days."}]
    }
    assert [each["file"] for each in json.loads(chinese)["result"]] == ["规定.txt"]
