"""An MCP server for the weather, from Open-Meteo, which needs no key."""

import json
import os
from typing import Any
from urllib.parse import urlencode
from urllib.request import urlopen

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp_types import ToolAnnotations

NOW = "temperature_2m,relative_humidity_2m,precipitation,cloud_cover,wind_speed_10m"
DAILY = "temperature_2m_min,temperature_2m_max,precipitation_sum"

server = MCPServer("weather", version="1.0.0")


@server.tool(annotations=ToolAnnotations(read_only_hint=True))
def forecast(city: str, country_code: str = "") -> dict[str, Any]:
    """The weather in a city, now and for three days. Give its English name alone, and a code such as US if needed."""
    places = get("PLACES_URL", name=city, count=1, countryCode=country_code.upper()).get("results")
    if not places:
        raise ToolError(f"No place is named {city!r}. Give the city's name alone, in English.")
    place = places[0]
    where = {"latitude": place["latitude"], "longitude": place["longitude"]}
    found = get("FORECAST_URL", **where, current=NOW, daily=DAILY, forecast_days=3, timezone="auto")
    return {
        "place": ", ".join(place[part] for part in ("name", "admin1", "country") if place.get(part)),
        "now": found["current"],
        "days": found["daily"],
        "units": found["current_units"] | found["daily_units"],
    }


def get(setting: str, **query: Any) -> Any:
    given = {name: value for name, value in query.items() if value != ""}
    try:
        with urlopen(f"{os.environ[setting]}?{urlencode(given)}", timeout=20) as reply:
            return json.load(reply)
    except (OSError, ValueError) as error:
        raise ToolError(f"The weather service did not answer: {error}") from None


if __name__ == "__main__":
    server.run()
