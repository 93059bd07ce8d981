"""Reviewing an application's papers."""

from datetime import date

import pytest

from prereview import papers
from prereview.papers import saved
from waypost import Error
from waypost_demo import specimens
from waypost_prereview import checks
from waypost_prereview.models import Issue, Reading

TODAY = date(2025, 6, 1)


async def application(client, business=None, **files):
    uploads = {name: await client.files.write(data, name=name) for name, data in files.items()}
    return {**uploads, "business": business or {}}


async def published(client, task):
    heard = [child for child in (await client.tree(task.id)).children if child.event]
    return [(await client.wait(child.id)).output for child in heard]


async def test_the_specimens_pass_and_the_profile_is_published(client):
    business = {"name": specimens.NAME, "staff": 25, "established": "2020-01-01"}
    given = await application(client, business, licence=specimens.licence(), id_card=specimens.id_card())
    task = await client.submit("prereview.review", given, wait=None)

    assert (task.output["verdict"], task.output["reasons"]) == ("passed", [])
    assert "expiry was not checked" in task.output["notes"][0]
    assert task.output["readings"]["id_card"]["fields"]["id_number"] == specimens.ID_NUMBER
    assert await published(client, task) == [
        {
            "name": "杭州示例软件有限公司",
            "staff": 25,
            "credit_code": specimens.CREDIT_CODE,
            "legal_representative": "张三",
            "established": "2023-03-15",
            "address": "浙江省杭州市滨江区示例路1号",
            "company_type": "有限责任公司",
            "registered_capital": "伍佰万元整",
        }
    ]


async def test_papers_that_do_not_belong_together_are_returned_with_every_reason(client):
    given = await application(
        client,
        {"name": "杭州另一家有限公司"},
        licence=specimens.licence(),
        id_card=saved(papers.card_front("李四", specimens.ID_NUMBER)),
        id_card_back=saved(papers.card_back("2010.01.05-2020.01.05")),
    )
    task = await client.submit("prereview.review", given, wait=None)

    assert await published(client, task) == []
    assert task.output["verdict"] == "returned"
    assert task.output["reasons"] == [
        "Back of the ID card: It expired on 2020-01-05.",
        "The ID card is that of 李四, but the licence's legal representative is 张三.",
        "The stated name is 杭州另一家有限公司, but the licence says 杭州示例软件有限公司.",
    ]


@pytest.fixture
async def reviewer(mesh):
    async with mesh.client("rita", ["prereview:approve"]) as reviewer:
        yield reviewer


@pytest.fixture
async def doubted(client):
    """A review in which the two names are one character apart, as a misreading would leave them."""
    card = saved(papers.card_front("张二", specimens.ID_NUMBER))
    given = await application(client, licence=specimens.licence(), id_card=card)
    return await client.submit("prereview.review", given, wait=120), given


async def test_a_reviewer_is_shown_where_the_doubt_is_and_may_correct_it(client, reviewer, doubted):
    task, given = doubted
    [question] = task.questions
    on_licence, on_card = question.value["doubts"]

    assert (on_licence["field"], on_licence["read"]) == ("legal_representative", "张三")
    assert (on_card["paper"], on_card["field"], on_card["read"]) == ("id_card", "name", "张二")
    assert (on_card["file"]["file_id"], on_card["page"]) == (given["id_card"].file_id, 1)
    assert on_card["box"] == pytest.approx([0.18, 0.13, 0.26, 0.2], abs=0.03)
    with pytest.raises(Error) as refusal:
        await client.answer(task.id, question.id, True)
    assert refusal.value.code == "forbidden"

    await reviewer.answer(task.id, question.id, {"accept": True, "id_card": {"name": "张三"}})
    output = (await client.wait(task.id)).output
    assert (output["verdict"], output["reviewer"]) == ("passed", "rita")
    assert len(await published(client, task)) == 1


@pytest.mark.parametrize("answer", [True, {"accept": False, "reason": "Another person."}])
async def test_names_that_a_reviewer_leaves_different_are_returned(client, reviewer, doubted, answer):
    task, _ = doubted
    await reviewer.answer(task.id, task.questions[0].id, answer)
    output = (await client.wait(task.id)).output

    assert output["verdict"] == "returned"
    assert "张二" in output["reasons"][0]
    assert output["reasons"][-1].endswith("张三." if answer is True else "Another person.")
    assert await published(client, task) == []


async def test_with_the_flag_by_hand_a_reviewer_reads_the_papers(mesh, client, reviewer):
    given = await application(client, licence=specimens.licence(), id_card=specimens.id_card())
    async with mesh.client("ops", ["mesh:flag:prereview"]) as operator:
        await operator.set_flag("prereview", "by_hand", True)
        try:
            task = await client.submit("prereview.review", given, wait=120)
        finally:
            await operator.set_flag("prereview", "by_hand", None)
    licence = {"name": specimens.NAME, "credit_code": specimens.CREDIT_CODE, "legal_representative": "张三"}
    licence |= {"established": "2023-03-15", "valid_until": "2099-01-01"}
    card = {"name": "张三", "id_number": specimens.ID_NUMBER}
    [question] = task.questions
    assert [doubt["field"] for doubt in question.value["doubts"]] == [*licence, *card]
    await reviewer.answer(task.id, question.id, {"accept": True, "licence": licence, "id_card": card})
    output = (await client.wait(task.id)).output
    assert (output["verdict"], output["reviewer"]) == ("passed", "rita")


async def test_nothing_carries_over_on_a_thread(client, tag):
    given = await application(client, licence=specimens.licence(), id_card=specimens.id_card())
    for action, input in (("prereview.review", given), ("prereview.read", {"file": given["licence"]})):
        with pytest.raises(Error, match="keeps no thread"):
            await client.call(action, input, thread=tag)


async def test_the_wrong_paper_and_the_wrong_side_are_returned(client):
    back = saved(papers.card_back("2020.01.05-长期"))
    given = await application(client, licence=papers.till_pdf(*papers.RECEIPT), id_card=back)

    assert (await client.call("prereview.review", given))["reasons"] == [
        "Licence: This is a receipt. Send a clear picture of a business licence.",
        "ID card: This is the other side of the card.",
    ]


async def test_a_file_that_is_no_document_is_named(client):
    given = await application(client, licence=papers.till_pdf(*papers.RECEIPT), id_card=b"hello")

    with pytest.raises(Error, match="id_card: The file is not a document") as refusal:
        await client.call("prereview.review", given)
    assert refusal.value.code == "invalid_input"


def readings(*issues, **changes):
    licence = {
        "name": "示例(杭州)有限公司",
        "credit_code": specimens.CREDIT_CODE,
        "legal_representative": "张三",
        "established": "2023-03-15",
        **dict.fromkeys(["address", "company_type", "registered_capital", "valid_until"]),
    }
    card = {"name": "张三", "id_number": specimens.ID_NUMBER, "birth_date": None, "valid_until": None}
    return {
        "licence": Reading(
            kind="business_licence", fields=licence | changes, evidence={}, issues=list(issues)
        ),
        "id_card": Reading(kind="id_card", fields=card, evidence={}, issues=[]),
    }


@pytest.mark.parametrize(
    ("changes", "faults"),
    [
        ({"valid_until": "2025-06-01"}, 0),
        ({"valid_until": "2025-05-31"}, 1),
        ({"valid_until": "2025-06"}, 0),
        ({"valid_until": "长期"}, 0),
        ({"established": "2025-06-02"}, 1),
    ],
)
def test_a_licence_holds_from_its_first_day_to_its_last(changes, faults):
    assert len(checks.faults(readings(**changes), {}, TODAY)) == faults


@pytest.mark.parametrize(("field", "faults"), [("credit_code", 1), ("valid_until", 1), ("address", 0)])
def test_only_a_field_that_the_verdict_rests_on_must_be_clear(field, faults):
    unclear = readings(
        Issue(code="unclear", field=field, message="Unclear.", message_zh="不清"), **{field: None}
    )

    assert [fault.doubts for fault in checks.faults(unclear, {}, TODAY)] == [(("licence", field),)] * faults


def test_stated_details_are_compared_without_regard_to_width_case_or_spaces():
    stated = {"name": "示例（杭州） 有限公司", "credit_code": specimens.CREDIT_CODE.lower()}

    assert checks.faults(readings(), stated, TODAY) == []
    assert len(checks.faults(readings(), {"credit_code": papers.CREDIT_CODE}, TODAY)) == 1


def test_the_profile_leaves_out_what_is_unread_and_the_id_number():
    stated = {"staff": 25, "id_number": specimens.ID_NUMBER}

    assert checks.profile(readings(established="2023-03"), stated) == {
        "staff": 25,
        "name": "示例(杭州)有限公司",
        "credit_code": specimens.CREDIT_CODE,
        "legal_representative": "张三",
    }
