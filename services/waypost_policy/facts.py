"""The facts that conditions may name: a profile's own, and those that follow from it."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any, Literal, get_args, get_origin

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_jsonable_python

from waypost import Error

from . import regions
from .models import Fact, Size, Text
from .profile import Count, Day, Percent, Profile, SignedMoney
from .sizes import industries

Kind = Literal["amount", "percent", "count", "number", "date", "yes_no", "choice", "list"]

# Printed text is for people: conditions read what follows from it.
PRINTED = {"name", "credit_code", "legal_representative", "address", "company_type", "registered_capital"}
SIZE_FACTS = {
    "size": Text(zh="企业规模", en="Size class"),
    "small_or_micro": Text(zh="属小微企业", en="Small or micro"),
    "sme": Text(zh="属中小微企业", en="Medium or smaller"),
}
CHINESE = {
    "company": "公司",
    "branch": "分支机构",
    "individual_business": "个体工商户",
    "sole_proprietorship": "个人独资企业",
    "partnership": "合伙企业",
    "cooperative": "农民专业合作社",
    "non_enterprise": "民办非企业单位",
    "graduate": "高校毕业生",
    "employment_difficulty": "就业困难人员",
    "returning_migrant": "返乡农民工",
    "unemployed": "登记失业人员",
    "online_trader": "网络商户",
    "veteran": "退役军人",
    "month": "按月",
    "quarter": "按季",
    "micro": "微型",
    "small": "小型",
    "medium": "中型",
    "large": "大型",
}


READERS: dict[Kind, TypeAdapter[Any]] = {
    "amount": TypeAdapter(SignedMoney),
    "percent": TypeAdapter(Percent),
    "count": TypeAdapter(Count),
    "date": TypeAdapter(Day),
    "yes_no": TypeAdapter(bool),
}


@dataclass(frozen=True)
class Definition:
    label: Text
    kind: Kind
    choices: tuple[str, ...] = ()


def _define(label: Text, annotation: Any) -> Definition:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation == Percent:
        return Definition(label, "percent")
    if origin is Literal:
        return Definition(label, "choice", arguments)
    if origin is list:
        return Definition(label, "list", get_args(arguments[0]))
    if origin:
        return _define(label, arguments[0])
    kinds: dict[type, Kind] = {Decimal: "amount", int: "count", date: "date", bool: "yes_no", str: "choice"}
    return Definition(label, kinds[annotation])


FACTS = {
    name: _define(Text(zh=field.title or name, en=field.description or name), field.annotation)
    for name, field in Profile.model_fields.items()
    if name not in PRINTED | {"other_facts"}
} | {name: _define(label, Size if name == "size" else bool) for name, label in SIZE_FACTS.items()}
FACTS["industry"] = Definition(FACTS["industry"].label, "choice", tuple(industries()))


def read_others(given: dict[str, Any], definitions: dict[str, Definition]) -> dict[str, Any]:
    """The values of the facts that the policy file declares."""
    declared = [name for name in definitions if name not in FACTS]
    values = {}
    for name, value in given.items():
        if name not in declared:
            raise Error(
                "invalid_input", f"other_facts has {name!r}, but the policies declare {declared or 'none'}."
            )
        try:
            if value is not None:
                values[name] = READERS[definitions[name].kind].validate_python(value)
        except ValidationError as error:
            raise Error("invalid_input", f"other_facts.{name}: {error.errors()[0]['msg']}") from None
    return values


def size_facts(sizes: list[Size]) -> dict[str, Any]:
    """Whatever holds for every class that the business may be in."""
    answers: dict[str, set[Any]] = {
        "size": set(sizes),
        "small_or_micro": {size in ("micro", "small") for size in sizes},
        "sme": {size != "large" for size in sizes},
    }
    return {name: values.pop() for name, values in answers.items() if len(values) == 1}


def fields_behind(name: str, known: dict[str, Any]) -> list[str]:
    """The profile's fields to ask for, when this fact is missing."""
    if name not in SIZE_FACTS:
        return [name]
    if "industry" not in known:
        return ["industry"]
    return [measure for measure in industries()[known["industry"]].limits if measure not in known]


def describe(name: str, definition: Definition, value: Any) -> Fact:
    shown = None if value is None else _show(name, definition.kind, value)
    return Fact(name=name, label=definition.label, value=to_jsonable_python(value), shown=shown)


def say(kind: Kind, value: Any) -> tuple[str, str]:
    """A figure, a day or a yes or no, in Chinese and in English."""
    match kind:
        case "yes_no":
            return ("是", "Yes") if value else ("否", "No")
        case "amount":
            return f"{value:,.2f}元", f"{value:,.2f} yuan"
        case "percent":
            return f"{value:f}%", f"{value:f}%"
    return str(value), str(value)


def _show(name: str, kind: Kind, value: Any) -> str:
    match kind:
        case "yes_no":
            return " ".join(say(kind, value))
        case "amount":
            return f"{value:,.2f} 元"
        case "percent" | "count" | "date":
            return say(kind, value)[0]
        case "list":
            return "；".join(_show(name, "choice", item) for item in value) or "无 None"
    if name == "region":
        return f"{regions.name(regions.shorten(value))} {value}"
    if name == "industry":
        industry = industries()[value]
        doubt = "（划型标准未经确认 size limits not confirmed）" if industry.evidence == "unconfirmed" else ""
        return f"{industry.zh} {industry.en}{doubt}"
    return f"{CHINESE[value]} {value.replace('_', ' ').capitalize()}"
