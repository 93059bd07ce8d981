"""The README's call gives the README's result, and its sample files work."""

import json
import re
from pathlib import Path

import waypost_policy

README = Path(waypost_policy.__file__).with_name("README.md").read_text("utf-8")


def block(language):
    return re.search(rf"```{language}\n(.*?)```", README, re.DOTALL)[1]


def cut(value, like):
    if isinstance(like, dict):
        return {key: cut(value[key], each) for key, each in like.items()}
    return [cut(*pair) for pair in zip(value, like, strict=True)] if isinstance(like, list) else value


def test_the_call(match):
    shown = json.loads(block("json"))
    result = match(**json.loads(block("console").split("'")[1])).model_dump(mode="json")
    result["matches"] = [each for each in result["matches"] if each["id"] == shown["matches"][0]["id"]]
    assert cut(result, shown) == shown


def test_the_yaml_file(in_use, judge):
    in_use(block("yaml"))
    result = judge("rent-support", region="330106", staff=5, revenue=0, other_facts={"rent": "6万"})
    assert (result.status, len(result.review), result.benefits[0].amount.value) == ("unknown", 1, 30_000)


def test_the_sheet(in_use, judge):
    header, _, *rows = re.search(r"\| 编号 \|.*?\n\n", README, re.DOTALL)[0].splitlines()
    in_use("\n".join([header, *rows]), "policies.csv")
    result = judge("rent", region="杭州", staff=50, revenue="500万")
    assert (result.missing, result.benefits[0].amount.value) == (["serious_dishonesty"], 12_000)
