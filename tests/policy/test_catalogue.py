"""A policy file's mistakes are found on load, and named with their line."""

from pathlib import Path

import pytest

from waypost import Error
from waypost_policy.catalogue import load

SAMPLE = Path(__file__).parent / "policies.yaml"
TEXT = SAMPLE.read_text("utf-8")
TEST = "tiny && revenue <= 100 * wan"


@pytest.fixture
def edited(tmp_path):
    def write(old, new):
        path = tmp_path / "policies.yaml"
        path.write_text(TEXT.replace(old, new), "utf-8")
        return path

    return write


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        (TEST, "stafff <= 5", 14, "'stafff' is neither a fact nor a term"),
        (TEST, "staff <=", 14, "Syntax error"),
        (TEST, "!tiny && staff > 1", 14, "single quotes"),
        (TEST, "staff + 1", 14, "true or false"),
        (TEST, "staff > established", 14, "cannot be worked out"),
        (TEST, "round(staff) > 1", 14, "'round' is not a function"),
        (TEST, "revenue <= 100", 14, "write 100元 or 100万"),
        (TEST, "assets < 5万 && 20000 >= revenue + debts", 14, "needs a unit"),
        (TEST, "layoff_percent <= 5.5", 14, "needs its sign"),
        (TEST, "staff <= 500万", 14, "one side is count, the other amount"),
        (TEST, "staff == true", 14, "one side is count, the other yes_no"),
        (TEST, "staff && tiny", 14, "true or false"),
        (TEST, "revenue <= 5,00", 14, "group digits in threes"),
        (TEST, "revenue <= 500万美元", 14, "'美元' is neither"),
        (TEST, "revenue <= 三千五", 14, "not one exact amount"),
        (TEST, "established > 2020", 14, "one side is date"),
        (TEST, "established > 2020-02-30", 14, "valid date"),
        (TEST, "rd_staff / staff >= 20%", 14, "rd_staff >= staff * 20%"),
        (TEST, "! tiny", 14, "single quotes"),
        (TEST, "!(tiny)", 14, "single quotes"),
        (TEST, 'region == "杭州"', 14, "cannot read the region"),
        (TEST, 'industry in ["retail", "graduate"]', 14, "'graduate' is not a value"),
        ("rent, evidence", "rent, amount: staff, evidence", 17, "come out as an amount"),
        ("rent, evidence", "rent, amount: 50, evidence", 17, "write 50元 or 50万"),
        ("rent, evidence", "rent, route: firm, evidence", 5, "no condition does"),
        ("evidence: official}\n    region", "evidence: maybe}\n    region", 7, "write official"),
        (TEST, 'legal_form == "compnay"', 14, "'compnay' is not a value"),
        (TEST, 'staff == "5"', 14, "'5' is not a value"),
        (f"test: {TEST}", "", 12, "give a test"),
        ("test:", "tset:", 14, "tset"),
        ("tiny: staff", "staff: staff", 2, "a fact or a unit has this name"),
        ("tiny: staff <= 5", "tiny: tiny", 2, "defined above"),
        ("330106", "Atlantis", 8, "'Atlantis' does not name one place"),
        ("330106", "杭州市示例新区", 8, "does not name one place"),
        ("330106", "浙江省、杭州市", 8, "apart from each other"),
        ("2026-12-31", "2025-12-31", 5, "ends before it starts"),
        ("2026-12-31", "01/12/2026", 10, "day first or month first"),
        ("2026-12-31", "2026-02-30", 10, "valid date"),
        ("    region: 330106", "    region: 330106\n    region: 330108", 9, "duplicate key"),
        (TEXT, TEXT + TEXT.partition("policies:\n")[2], 18, "an earlier policy is also 'rent-support'"),
        ("    region:", "\tregion:", 8, "spaces, not tabs"),
        (TEXT, "- a list", 1, "valid dictionary"),
    ],
)
def test_mistake(edited, old, new, line, cause):
    path = edited(old, new)
    with pytest.raises(Error) as refusal:
        load(path)
    assert refusal.value.code == "invalid_policy"
    for part in (str(path), f"line {line}", cause):
        assert part in refusal.value.message


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(Error, match=r"absent\.yaml"):
        load(tmp_path / "absent.yaml")


def test_the_version_follows_content_and_not_layout(edited):
    version = load(SAMPLE).version
    assert load(edited("terms:", "\ufeff# A comment\r\nterms:")).version == version
    assert load(edited("100 * wan", "101 * wan")).version != version
