import json
import re
import subprocess
from pathlib import Path

import httpx
import pytest

from deployed.servers import HOST, Server, free_ports, program
from harness import until
from observing.watching import health_url
from waypost import Error

pytestmark = pytest.mark.outside

SHIPPED = Path(__file__).parents[2] / "deploy" / "k8s" / "components" / "prometheus"


def promtool(*arguments, **options):
    done = subprocess.run([program("promtool"), *arguments], capture_output=True, text=True, **options)
    assert not done.returncode, done.stdout + done.stderr


def test_each_alert_fires_when_it_should_and_only_then():
    promtool("check", "rules", "--lint-fatal", SHIPPED / "alerts.yaml")
    promtool("test", "rules", Path(__file__).with_name("alert_cases.yaml"))


async def test_prometheus_has_data_for_every_panel_and_alert(mesh, registry, probe, client, tmp_path, tag):
    targets = [registry, *(health_url(each.log) for each in (probe, mesh.start("flow")))]
    job = {"job_name": "waypost", "static_configs": [{"targets": [each[7:] for each in targets]}]}
    config = {"global": {"scrape_interval": "1s"}, "scrape_configs": [job]}
    (tmp_path / "prometheus.yml").write_text(json.dumps(config))
    address = f"{HOST}:{free_ports(1)[0]}"

    values = {"$namespace": ".*", "$agent": ".*", "$__rate_interval": "1m"}
    panels = json.loads((SHIPPED / "dashboard.json").read_text())["panels"]
    empty = {re.sub(r"\$\w+", lambda name: values[name[0]], each["targets"][0]["expr"]) for each in panels}
    empty |= set(re.findall(r"waypost_\w+(?:{.*?})?", (SHIPPED / "alerts.yaml").read_text()))

    mesh.release(tag)
    await client.call("flow.steps", {"tag": tag})
    await client.call("flow.retried", {"tag": tag})
    with pytest.raises(Error):
        await client.call("probe.fail", {"how": "crash"})
    command = [program("prometheus"), "--config.file=prometheus.yml", "--storage.tsdb.path=data"]
    with (
        Server(tmp_path, [*command, f"--web.listen-address={address}"], "Server is ready"),
        httpx.Client(base_url=f"http://{address}/api/v1", trust_env=False) as api,
    ):

        def answered():
            for query in list(empty):
                if api.get("/query", params={"query": query}).raise_for_status().json()["data"]["result"]:
                    empty.remove(query)
            return not empty

        try:
            await until(answered)
        finally:
            assert not empty
    for target in targets:
        promtool("check", "metrics", input=httpx.get(f"{target}/metrics", trust_env=False).text)
