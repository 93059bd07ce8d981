"""Who may see the scans that a reviewer is asked about."""

import pytest

from prereview import papers
from waypost import Error, File
from waypost_demo import specimens


async def test_only_a_reviewer_reads_a_doubted_scan_and_only_while_asked(mesh, client):
    card = papers.saved(papers.card_front("张二", specimens.ID_NUMBER))
    scans = {"licence": specimens.licence(), "id_card": card}
    scans["id_card_back"] = papers.saved(papers.card_back("2020.01.05-长期"))
    given = {name: await client.files.write(data, name=f"shown {name}") for name, data in scans.items()}
    task = await client.submit("prereview.review", given, wait=120)
    [question] = task.questions
    doubted = File(**question.value["doubts"][-1]["file"])

    async def refused(reader, file):
        with pytest.raises(Error) as refusal:
            await reader.files.read(file)
        return refusal.value.code == "not_found"

    async with (
        mesh.client("rita", ["prereview:approve"]) as reviewer,
        mesh.client("bob", ["prereview:write"]) as other,
    ):
        assert await reviewer.files.read(doubted) == card
        assert await refused(reviewer, given["id_card_back"])
        assert await refused(other, doubted)
        await reviewer.answer(task.id, question.id, False)
        assert await refused(reviewer, doubted)
