"""An office's own policies: edits while the agent runs, facts of its own, and many policies."""

import itertools
import json
import os
from pathlib import Path

import pytest

from waypost import Error
from waypost_policy.catalogue import load

HERE = Path(__file__).parent
TEXT = (HERE / "policies.yaml").read_text("utf-8")
BUSINESS = {"region": "330106", "staff": 6, "revenue": 1}


def policy(name, *conditions, **others):
    about = {"id": name, "title": name, "source": "示例", "region": "全国", "benefits": ["补贴"]}
    return about | {"conditions": conditions} | others


def test_an_edit_is_used_at_once_under_a_new_version(in_use, match):
    others = "\n---\n" + json.dumps({"policies": [policy("other", {"test": "staff > 0"})]})
    results = []
    for text in (TEXT, TEXT.replace("staff <= 5", "staff <= 6")):
        in_use(text + others)
        results.append(match(**BUSINESS))
    before, after = ({each.id: each for each in result.matches} for result in results)
    assert (before["rent-support"].status, after["rent-support"].status) == ("not_eligible", "eligible")
    assert results[0].version != results[1].version
    assert before["rent-support"].version != after["rent-support"].version
    assert before["other"].version == after["other"].version


def test_an_edit_compiles_only_the_policies_that_it_changed(tmp_path):
    def edit(limit, last=None):
        policies = [policy("kept", {"test": "staff > 0"}), policy("edited", {"test": f"staff > {limit}"})]
        (path := tmp_path / "policies.yaml").write_text(json.dumps({"policies": policies}))
        return load(path, last=last)

    before = edit(1)
    after = edit(2, before)
    assert after.rules["kept"] is before.rules["kept"]
    assert after.version == edit(2).version != before.version


def test_a_bad_edit_leaves_the_last_good_version_and_says_so(in_use, match):
    in_use(TEXT)
    good = match(**BUSINESS)
    in_use(TEXT.replace("tiny &&", "tinny &&"))
    kept = match(**BUSINESS)
    assert (kept.version, kept.matches) == (good.version, good.matches)
    assert "line 14" in kept.problem
    in_use(TEXT)
    assert match(**BUSINESS) == good


def test_another_policy_file_replaces_the_bundled_one(in_use, match):
    in_use(TEXT)
    matches = match(**BUSINESS | {"staff": 5}).matches
    assert {each.id: each.status for each in matches} == {"rent-support": "eligible"}


def test_a_folder_adds_to_the_bundled_policies(tmp_path, monkeypatch, match):
    (tmp_path / "a.csv").write_bytes((HERE / "policies.csv").read_bytes())
    (tmp_path / "b.yaml").write_text(TEXT, "utf-8")
    (tmp_path / "~$open.xlsx").write_bytes(b"Excel's lock")
    monkeypatch.setenv("WAYPOST_POLICY_PATH", f"bundled{os.pathsep}{tmp_path}")
    assert len(match().matches) == 14 + 3 + 1


def test_a_file_declares_facts_of_its_own(in_use, judge):
    facts = {"rent": {"zh": "年租金", "en": "Yearly rent", "kind": "amount"}}
    in_use(json.dumps({"facts": facts, "policies": [policy("x", {"test": "年租金 ≥ 2万"})]}))
    assert judge("x", other_facts={"rent": "贰万元"}).status == "eligible"
    assert judge("x", other_facts={"rent": 19999.99}).reason.en.startswith(
        "Conditions not met: Yearly rent ≥"
    )
    assert judge("x").missing == ["rent"]
    with pytest.raises(Error, match="'rnet'"):
        judge("x", other_facts={"rnet": 1})


@pytest.mark.parametrize(
    ("test", "status"),
    [
        ("assets == 0", "unknown"),
        ("assets != 0", "unknown"),
        ("!(assets > 0)", "unknown"),
        ("min(assets, 1万) <= 1万", "unknown"),
        ('!(industry in ["retail"])', "unknown"),
        ("size(founder_groups) == 0", "unknown"),
        ("assets > 0 && staff == 6", "unknown"),
        ("assets > 0 || staff == 7", "unknown"),
        ("assets > 0 && staff == 7", "not_eligible"),
        ("assets > 0 || staff == 6", "eligible"),
    ],
)
def test_a_missing_fact_is_a_third_value(in_use, judge, test, status):
    in_use(json.dumps({"policies": [policy("x", {"test": test})]}))
    assert judge("x", **BUSINESS).status == status


def test_pages_and_counts_agree_with_each_policy_s_reasons(in_use, match):
    """Statuses are found twice, quickly for all and with reasons for a page. This tries every mix."""
    tests = ["staff > 0", "staff < 0", "assets > 0"]
    kinds = [
        {"test": test} | more
        for test in tests
        for more in ({}, {"review": True}, *({"otherwise_review": each} for each in tests))
    ]
    mixes = [
        (first | one, second | other)
        for first, second in itertools.combinations_with_replacement(kinds, 2)
        for one, other in (({}, {}), ({}, {"route": "b"}), ({"route": "a"}, {"route": "b"}))
    ]
    in_use(json.dumps({"policies": [policy(f"p{number}", *mix) for number, mix in enumerate(mixes)]}))
    matches, offset = [], 0
    while offset is not None:
        result = match(**BUSINESS, offset=offset)
        matches, offset = matches + result.matches, result.next_offset
    assert len({each.id for each in matches}) == len(mixes) > 300
    assert all(result.counts.values())
    assert [each.status for each in matches] == [
        status for status, count in result.counts.items() for _ in range(count)
    ]
