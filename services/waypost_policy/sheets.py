"""Gathers policies from a sheet.

A row may add a condition, a benefit, documents and a note. It belongs to the policy that its id names, or
else to the policy above it. Numbered columns (条件1, 条件2) put several conditions or benefits on one row.
"""

import difflib
import re
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import lru_cache
from typing import Any

from . import spelling
from .policy import NO, Document, Location
from .tables import Table

COLUMNS = {
    "id": "policy_id 编号 政策编号",
    "edition": "version 版本 版本号",
    "title": "name policy 政策名称 名称 标题 政策",
    "source": "文号 政策依据 依据 来源 文件号 发文字号",
    "region": "地区 适用地区 区域 适用区域",
    "starts": "start start_date valid_from 开始日期 起始日期 生效日期 施行日期 有效期起",
    "ends": "end end_date valid_to valid_until 截止日期 结束日期 到期日期 有效期至 有效期止",
    "evidence": "confirmed 是否确认 确认情况 是否核实",
    "test": "condition conditions expression 条件 申请条件 申报条件 条件表达式 表达式",
    "wording": "条件说明 条件描述",
    "review": "人工审核",
    "otherwise_review": "否则人工审核",
    "route": "途径 申请途径",
    "benefit": "优惠 优惠内容 扶持内容 支持内容",
    "benefit_test": "优惠条件",
    "amount": "金额 补贴金额",
    "up_to": "最高金额 金额上限",
    "documents": "材料 所需材料 申请材料 申报材料",
    "notes": "note remark remarks comment comments 备注",
}
TRANSLATED = ("title", "source", "wording", "benefit", "documents", "notes")
ONE_FOR_A_POLICY = ("id", "edition", "title", "title_en", "source", "source_en", "region", "starts", "ends")
NAMES = {
    name.replace("_", "") + suffix: key + language
    for key, others in COLUMNS.items()
    for name in (key, *others.split())
    for suffix, language in (("", ""), ("zh", ""), ("en", "_en"), ("英文", "_en"))
    if not suffix or key in TRANSLATED
}
HEADING = re.compile(r"(.*?)(\d*)(万元|元|yuan|cel|必填|选填)?")
# What offices keep beside a policy, and cannot bear on who qualifies.
ASIDE = re.compile(
    r"序号|(联系|咨询)(人|电话|方式|邮箱)|电话|邮箱|(负责|经办|录入|填表|填报|更新)人"
    r"|(主管|责任|牵头|发文|发布|受理)(部门|单位|机关|机构|科室)|部门|(办理|受理)(地点|地址|窗口)"
    r"|(发布|发文|更新|录入)(日期|时间)|政策(类别|类型|分类|级别|层级)|(政策|原文)?(链接|网址)"
    r"|no|contact(person)?|phone|tel|email|department|agency|policycategory|link|url|website|(last)?updated"
)
EXCEL_DAY_ZERO = date(1899, 12, 30)
NOTHING = ("", "-", "--", "—", "——", "/", "无", "n/a", "none")
OPEN_ENDED = ("长期", "长期有效")
CELL_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?]|#+)")


@dataclass(frozen=True)
class Column:
    heading: str
    key: str | None
    number: str
    unit: str
    left_out: bool


@dataclass(frozen=True)
class Cell:
    text: str
    where: str


@dataclass
class Draft:
    """A policy, as far as its rows have been read."""

    where: str
    evidence: Cell | None
    cells: dict[str, Cell] = field(default_factory=dict)
    parts: dict[str, list[dict[str, Cell]]] = field(default_factory=lambda: defaultdict(list))

    def add(self, part: str, **cells: Cell | None) -> None:
        entry = {key: cell for key, cell in cells.items() if cell}
        texts = [{key: cell.text for key, cell in each.items()} for each in (entry, *self.parts[part])]
        # Merged and filled-down cells repeat an entry.
        if entry.keys() - {"evidence", "route"} and texts[0] not in texts[1:]:
            self.parts[part].append(entry)


def is_header(cells: list[str]) -> bool:
    return len({_column(cell).key for cell in cells} - {None}) >= 3


def read(table: Table) -> Document | None:
    """None if the table has no header. A mistake raises ValueError, starting with its place."""
    start = next((index for index, (_, cells) in enumerate(table.rows) if is_header(cells)), None)
    if start is None:
        return None
    number, headings = table.rows[start]
    columns = [_column(heading) for heading in headings]
    _check_header(columns, f"{table.name} {number}")
    drafts: dict[str, Draft] = {}
    name = None
    for number, texts in table.rows[start + 1 :]:
        where = f"{table.name} {number}"
        if texts == headings or not (groups := _cells(columns, texts, where)):
            continue
        row = groups[""]
        named = row.get("id") if any(column.key == "id" for column in columns) else row.get("title")
        name = spelling.tidy(named.text).casefold() if named else name
        if name is None:
            raise ValueError(f"{where}: the policy has no id (编号)")
        if name not in drafts and not row.keys() & {"title", "title_en"}:
            raise ValueError(
                f"{where}: {name!r} is a new policy, but has no title (政策名称). "
                "To go on with the policy above, give its id or leave the id empty"
            )
        _add_row(drafts.setdefault(name, Draft(where, row.get("evidence"))), groups)
    places: dict[Location, str] = {(): f"{table.name} {table.rows[start][0]}"}
    policies = [
        _unwrap(_policy(draft), ("policies", index), places) for index, draft in enumerate(drafts.values())
    ]
    places |= {("policies", index): draft.where for index, draft in enumerate(drafts.values())}

    def locate(location: Location) -> str:
        size = next(size for size in range(len(location), -1, -1) if location[:size] in places)
        return ": ".join([places[location[:size]], *map(str, location[size : size + 1])])

    return Document({"policies": policies}, locate)


def _column(heading: str) -> Column:
    parts = HEADING.fullmatch(_bare(heading))
    assert parts
    left_out = spelling.tidy(heading).startswith("#") or bool(ASIDE.fullmatch(parts[1]))
    key = None if left_out else NAMES.get(parts[1])
    return Column(" ".join(heading.split()), key, parts[2], parts[3] or "", left_out)


def _bare(heading: str) -> str:
    return re.sub(r"[\W_]", "", spelling.tidy(heading).lower())


@lru_cache(256)
def _seems_misspelt(heading: str) -> bool:
    bare = _bare(heading)
    return not bare or bool(difflib.get_close_matches(bare, NAMES, 1, 0.75 if bare.isascii() else 0.55))


def _check_header(columns: list[Column], where: str) -> None:
    seen = set()
    for column in filter(lambda column: column.key, columns):
        if (column.key, column.number) in seen or (column.number and column.key in ONE_FOR_A_POLICY):
            raise ValueError(f"{where}: the column {column.heading!r} repeats another")
        seen.add((column.key, column.number))


def _cells(columns: list[Column], texts: list[str], where: str) -> dict[str, dict[str, Cell]]:
    """The row's filled cells, by their columns' number and then their key."""
    groups: dict[str, dict[str, Cell]] = defaultdict(dict)
    for index, text in enumerate(texts):
        if not text:
            continue
        text, plain = text.strip(), spelling.tidy(text)
        column = columns[index] if index < len(columns) else _column("")
        if plain.lower() in NOTHING or column.left_out:
            continue
        if not column.key and _seems_misspelt(column.heading):
            raise ValueError(
                f"{where}: {text!r} is in column {index + 1}, whose heading {column.heading!r} is not known. "
                f"Use one of {', '.join(COLUMNS)}, or start the heading with # to leave the column out"
            )
        place = f"{where}, column {column.heading!r}"
        if CELL_ERROR.fullmatch(plain):
            raise ValueError(f"{place}: the cell shows the error {text}")
        if not column.key:
            # It may say who qualifies, as 行业：制造业 does, so a person must read it.
            groups[f"column {index}"] = {
                "wording": Cell(f"{column.heading}：{text}", place),
                "review": Cell("true", place),
            }
            continue
        if column.key in ("starts", "ends") and re.fullmatch(r"[3-7][0-9]{4}(\.0+)?", plain):
            # A cell that has lost its date format shows Excel's count of days.
            text = str(EXCEL_DAY_ZERO + timedelta(int(plain[:5])))
        if column.key in ("amount", "up_to") and column.unit in ("万元", "元", "yuan"):
            text += column.unit if re.fullmatch(spelling.NUMBER, plain) else ""
        if not (column.key == "ends" and plain in OPEN_ENDED):
            groups[column.number][column.key] = Cell(text, place)
    return groups


def _add_row(draft: Draft, groups: dict[str, dict[str, Cell]]) -> None:
    row = groups[""]
    for key in ONE_FOR_A_POLICY:
        if (cell := row.get(key)) and draft.cells.setdefault(key, cell).text != cell.text and key != "id":
            raise ValueError(
                f"{cell.where}: {cell.text!r} differs from {draft.cells[key].text!r}, given earlier for "
                "this policy. Give another policy an id (编号) of its own"
            )
    for group in groups.values():
        get = group.get
        evidence = get("evidence") or row.get("evidence") or draft.evidence
        shared = {"evidence": evidence, "route": get("route") or row.get("route")}
        reviews = {key: _unless_no(get(key)) for key in ("review", "otherwise_review")}
        draft.add(
            "conditions", zh=get("wording"), en=get("wording_en"), test=get("test"), **reviews, **shared
        )
        draft.add(
            "benefits", zh=get("benefit"), en=get("benefit_en"), test=get("benefit_test"),
            amount=get("amount"), up_to=get("up_to"), **shared,
        )  # fmt: skip
        chinese, english = _items(get("documents")), _items(get("documents_en"))
        if chinese and english and len(chinese) != len(english):
            raise ValueError(f"{english[0].where}: it lists {len(english)} documents, not {len(chinese)}")
        for zh, en in zip(chinese or english, english or chinese, strict=True):
            draft.add("documents", zh=zh, en=en, evidence=evidence)
        draft.add("notes", zh=get("notes"), en=get("notes_en"))


def _unless_no(cell: Cell | None) -> Cell | None:
    return None if cell and spelling.tidy(cell.text).lower() in NO else cell


def _items(cell: Cell | None) -> list[Cell]:
    if not cell:
        return []
    # A list that has semicolons or lines keeps 、 for use inside an item.
    separator = r"[;；\n]" if re.search(r"[;；\n]", cell.text) else r"、(?![^（(]*[)）])"
    return [Cell(item.strip(), cell.where) for item in re.split(separator, cell.text) if item.strip()]


def _policy(draft: Draft) -> dict[str, Any]:
    get = draft.cells.get
    policy: dict[str, Any] = {
        "id": get("id") or get("title"),
        "edition": get("edition"),
        "region": get("region"),
    }
    for key, marked in (("title", None), ("source", draft.evidence)):
        if get(key) or get(f"{key}_en"):
            policy[key] = {"zh": get(key), "en": get(f"{key}_en"), "evidence": marked}
    policy |= {key: {"day": get(key), "evidence": draft.evidence} for key in ("starts", "ends") if get(key)}
    return policy | {part: entries for part, entries in draft.parts.items() if entries}


def _unwrap(value: Any, location: Location, places: dict[Location, str]) -> Any:
    """The value with text for its cells, whose places are noted. An entry's place is its first cell's."""
    if isinstance(value, Cell):
        for size in range(3, len(location) + 1):
            places.setdefault(location[:size], value.where)
        return value.text
    if isinstance(value, list):
        return [_unwrap(item, (*location, index), places) for index, item in enumerate(value)]
    return {key: _unwrap(item, (*location, key), places) for key, item in value.items() if item}
