import pytest

from harness import until
from rollouts.versions import run_versions
from waypost import Error


async def test_a_step_that_runs_again_reads_the_same_flag(mesh, admin, name, tag):
    (first,) = await run_versions(mesh, name, None)
    assert "true" in mesh.cli("flag", name, "fast", "on").stdout
    task = await admin.submit(f"{name}.switch", {"tag": tag})
    await until(lambda: mesh.journal(tag))
    await admin.set_flag(name, "fast", False)
    first.kill()
    await run_versions(mesh, name, None)
    mesh.release(tag)
    assert (await admin.wait(task.id)).output == [True, True]
    assert await admin.call(f"{name}.switch", {"tag": tag}) == [False, False]
    assert mesh.journal(tag) == ["True", "True", "False"]


async def test_values_defaults_and_refusals(mesh, admin, name):
    await run_versions(mesh, name, None)
    assert await admin.call(f"{name}.settings") == [False, 1.5, None]
    async with mesh.http("ci", [f"mesh:flag:{name}"]) as http:
        for flag, value in (("fast", "off"), ("limit", 3), ("any", {"名": [10**30]})):
            (await http.put(f"/v1/flags/{name}/{flag}", json={"value": value})).raise_for_status()
        assert await admin.call(f"{name}.settings") == [False, 3.0, {"名": [10**30]}]
        for flag, value in (("fast", 1), ("limit", "many")):
            await admin.set_flag(name, flag, value)
        with pytest.raises(Error, match=r"invalid_flag: .*limit .*float"):
            await admin.call(f"{name}.settings")
        (await http.put(f"/v1/flags/{name}/limit", json={"value": 3})).raise_for_status()
        assert (await admin.call(f"{name}.settings"))[0] is True
        (await http.put(f"/v1/flags/{name}/fast", json={"value": "off"})).raise_for_status()
        await http.delete(f"/v1/flags/{name}/any")
        flags = (await http.get("/v1/flags", params={"agent": name})).json()["flags"]
        assert [(each["name"], each["value"], each["changed_by"]) for each in flags] == [
            ("fast", "off", "ci"),
            ("limit", 3, "ci"),
        ]
        assert (await http.put("/v1/flags/other/fast", json={"value": True})).status_code == 403
    assert (await admin.audit(actor="ci"))[0].act == "unset flag"
    assert "is not set" in mesh.cli("flag", name, "fast", "--unset").stdout
    for agent, flag, value, code in (
        ("nobody", "fast", True, "not_found"),
        (name, "two words", True, "invalid_input"),
        (name, "fast", "x" * 5000, "too_large"),
    ):
        with pytest.raises(Error, match=code):
            await admin.set_flag(agent, flag, value)
