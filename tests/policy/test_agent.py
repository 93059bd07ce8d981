"""The policy agent, called through a real mesh."""

from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from waypost import Error
from waypost_policy.agent import agent

SAMPLE = Path(__file__).parent / "policies.yaml"
PROFIT = "cn-small-profit-income-tax"
BUSINESS = {
    "as_of": "2026-09-01",
    "address": "浙江省杭州市西湖区示例路1号",
    "company_type": "有限责任公司",
    "industry": "软件和信息技术服务业",
    "staff": 28,
    "revenue": 8_600_000,
    "assets": "5200000.00",
    "restricted_industry": False,
}


@pytest.fixture
async def client(mesh):
    mesh.serve(agent)
    async with mesh.client() as client:
        yield client


def statuses(result):
    return {match["id"]: match["status"] for match in result["matches"]}


async def test_match(client):
    result = await client.call("policy.match", BUSINESS)
    assert (result["region"], result["legal_form"], result["size"]) == ("330106", "company", "small")
    assert statuses(result)[PROFIT] == "unknown"
    assert statuses(result)["sh-first-startup-subsidy"] == "not_eligible"


@pytest.mark.parametrize(
    ("income", "status"),
    [(3_000_000, "eligible"), ("3000000.01", "not_eligible"), (3000000.01, "not_eligible")],
)
async def test_money_arrives_exact(client, income, status):
    result = await client.call("policy.match", BUSINESS | {"taxable_income": income})
    assert statuses(result)[PROFIT] == status


async def test_the_day_is_today_unless_given(client):
    result = await client.call("policy.match", {})
    assert abs(date.fromisoformat(result["as_of"]) - datetime.now(UTC).date()).days <= 1


@pytest.mark.parametrize(
    ("profile", "cause"),
    [
        ({"stafff": 1}, "stafff"),
        ({"staff": True}, "staff"),
        ({"revenue": "a lot"}, "revenue"),
        ({"revenue": "NaN"}, "revenue"),
        ({"region": "Atlantis"}, "Atlantis"),
        ({"staff": 1, "rd_staff": 2}, "rd_staff is more than staff"),
    ],
)
async def test_a_bad_profile_is_refused_by_name(client, profile, cause):
    with pytest.raises(Error, match=cause) as refusal:
        await client.call("policy.match", profile)
    assert refusal.value.code == "invalid_input"


async def test_a_misspelt_fact_in_an_event_is_not_ignored(client):
    [task_id] = (await client.publish("prereview_passed", {"profile": {"stafff": 1}})).tasks
    error = (await client.wait(task_id)).error
    assert error.code == "invalid_input"
    assert "stafff" in error.message


async def test_a_passed_review_is_matched(mesh, client):
    profile = BUSINESS | {"taxable_income": "92万"}
    [task_id] = (await client.publish("prereview_passed", {"profile": profile})).tasks
    assert statuses((await client.wait(task_id)).result())[PROFIT] == "eligible"
    assert [statuses(event)[PROFIT] for event in mesh.published("policy_matched")] == ["eligible"]


async def test_a_reader_can_list_the_policies(mesh, client):
    async with mesh.client(scopes=["policy:read"]) as reader:
        listing = await reader.call("policy.policies")
    assert (len(listing["policies"]), len(listing["industries"])) == (14, 16)
    assert listing["version"] == (await client.call("policy.match", {}))["version"]


def test_a_mistake_in_the_policy_file_stops_the_agent(mesh, tmp_path):
    path = tmp_path / "policies.yaml"
    path.write_text(SAMPLE.read_text("utf-8").replace("tiny &&", "tinny &&"), "utf-8")
    done = mesh.cli("run", "policy", env={"WAYPOST_POLICY_PATH": str(path)}, check=False, timeout=60)
    assert done.returncode
    assert "line 14" in " ".join(done.stderr.split())
    assert "Traceback" not in done.stderr
