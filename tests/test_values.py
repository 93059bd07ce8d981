import math
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from waypost import Error, SyncClient

pytestmark = pytest.mark.usefixtures("probe")

json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(10**40), 10**40)
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner, max_size=4),
)


@pytest.mark.parametrize("action", ["peek", "echo"])
def test_any_json_value_comes_back_unchanged(mesh, action):
    with SyncClient(mesh.url, mesh.token()) as client:

        @settings(max_examples=150, derandomize=True, deadline=None, database=None)
        @given(json_values)
        def round_trip(value):
            assert repr(client.call(f"probe.{action}", {"value": value})) == repr(value)

        round_trip()


@pytest.mark.parametrize(
    "text",
    [
        "18446744073709551617",
        "1.0",
        "-0.0",
        "0.12345678901234567890123",
        '"a\\u0000b"',
        '{"z":1,"a":"𠀀"}',
        "9" * 4000,
    ],
    ids=lambda text: text[:25],
)
async def test_json_text_passes_through_two_agents_unchanged(http, text):
    body = f'{{"action": "probe.echo", "input": {{"value": {text}}}}}'
    task = (await http.post("/v1/actions/probe.forward", content=body)).json()
    assert f'"output":{text},' in (await http.get(f"/v1/tasks/{task['id']}")).text


async def test_integer_fields_stay_exact_integers(client, http):
    order = {"item": "", "count": 9007199254740993, "price": "1"}
    assert (await http.post("/v1/actions/probe.total", json=order)).json()["output"] == "9007199254740993"
    updates = [
        update async for update in client.stream("probe.echo", {"value": {"count": 3, "id": 2**53 + 1}})
    ]
    assert repr(updates[-1].task.output) == "{'count': 3, 'id': 9007199254740993}"


async def test_a_decimal_field_gets_every_digit_of_a_json_number(http):
    body = '{"item": "", "count": 1, "price": 1234567890.1234567890123}'
    assert (await http.post("/v1/actions/probe.total", content=body)).json()[
        "output"
    ] == "1234567890.1234567890123"


async def test_a_long_number_in_a_model_stays_a_number(http):
    reply = await http.post(
        "/v1/actions/probe.publicly", content='{"name": "a", "extra": [0.12345678901234567890123]}'
    )
    assert '"extra":[0.12345678901234567890123]' in reply.text


async def test_a_decimal_is_sent_as_a_string(client):
    assert await client.call("probe.echo", {"value": Decimal("1.10")}) == "1.10"


@pytest.mark.parametrize(
    ("value", "cause"),
    [([math.nan], "NaN"), ({"a": -math.inf}, "Infinity"), (object(), "object"), ("\ud800", "surrogate")],
)
async def test_what_json_cannot_carry_is_refused_by_name(client, value, cause):
    with pytest.raises(Error, match=f"invalid_input: .*{cause}"):
        await client.call("probe.echo", {"value": value})


async def test_a_body_saved_with_a_byte_order_mark_and_windows_line_ends_is_the_same(http):
    reply = await http.post("/v1/actions/probe.echo", content=b'\xef\xbb\xbf{\r\n "value": 1\r\n}\r\n')
    assert reply.json()["output"] == 1
