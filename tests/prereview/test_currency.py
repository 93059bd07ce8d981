"""The currency of a receipt, from a text layer."""

import pytest

from prereview.papers import till_pdf


@pytest.mark.parametrize(
    ("rows", "currency"),
    [
        (["Total|9.50"], None),
        (["Total|$9.50"], "$"),
        (["Total|HK$ 9.50"], "HK$"),
        (["Total|9,50 EUR"], "EUR"),
        (["Total (RM):|9.50"], "RM"),
        (["合计|9.5元"], "元"),
        (["Tea|CHF 9.50", "Total|9.50"], "CHF"),
        (["Guide price|USD 8.00", "Total|CAD 9.50"], "CAD"),
        (["RM 12 night|9.50", "Total|9.50"], None),
        (["Pastry|9.50", "PASTRY|0.00", "Total|9.50"], None),
    ],
)
async def test_the_currency_is_given_as_printed_beside_an_amount(read, rows, currency):
    reading = await read(
        till_pdf("EXAMPLE TRADING LTD", "12 Sample Road", "25/03/2024", *rows), kind="receipt"
    )

    assert (reading["fields"]["total"], reading["fields"]["currency"]) == ("9.50", currency)
    assert reading["issues"] == []
