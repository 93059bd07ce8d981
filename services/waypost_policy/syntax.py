"""Turns the text of a CEL expression into a tree, with the spellings that officers type.

The CEL library gives no tree. Python's parser does, and once the operators are renamed the two grammars
agree: `a ? b : c` becomes `a if b else c`, whose parts are read back in CEL's order.
"""

import ast
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from fractions import Fraction

from . import spelling
from .facts import Kind

OPERATORS = {
    **{each: each for each in ("<=", ">=", "==", "!=", "in", *"<>+-*/()[],.")},
    "&&": "and", "||": "or", "!": "~", "?": "if", ":": "else", "true": "True", "false": "False",
    "=": "==", "≤": "<=", "≥": ">=", "≠": "!=", "<>": "!=", "×": "*", "÷": "/", "、": ",",
    "and": "and", "且": "and", "并且": "and", "or": "or", "或": "or", "或者": "or", "not": "~", "非": "~",
    "是": "True", "否": "False", "属于": "in", "等于": "==", "不等于": "!=",
    "不超过": "<=", "不高于": "<=", "小于等于": "<=", "不低于": ">=", "不少于": ">=", "大于等于": ">=",
    "超过": ">", "高于": ">", "大于": ">", "低于": "<", "少于": "<", "小于": "<",
}  # fmt: skip
NUMERALS = f"{spelling.DIGITS}十百千万亿{spelling.CAPITALS}"


@dataclass(frozen=True)
class Figure:
    kind: Kind
    value: Fraction


Atom = Figure | date | tuple[str] | str
"""A figure, a day, quoted text (in a tuple) or a name."""


class Reader:
    def __init__(self, aliases: Mapping[str, str]) -> None:
        """`aliases` gives the name that each Chinese label stands for."""
        self._aliases = {spelling.tidy(alias): name for alias, name in aliases.items()}
        self._token = re.compile(
            rf"""\s*(?:
              ["'“”‘’](?P<text>[^"'“”‘’]*)["'“”‘’]
            | (?P<alias>{_any_of(self._aliases)})
            | (?P<day>\d{{4}}-\d\d?-\d\d?|\d{{4}}/\d\d?/\d\d?|\d{{4}}\.\d\d?\.\d\d?|\d{{4}}年\d\d?月\d\d?日)
            | (?P<percent>\d+(?:\.\d+)?\s*%)
            | (?P<count>{spelling.NUMBER}\s*[人名个项件])
            | (?P<amount>¥\s*{spelling.NUMBER}[万亿]?元?
                | {spelling.NUMBER}(?:\s*[千百万亿元][\d千百万亿元]*整?|\s*(?:yuan|wan)\b)
                | [{NUMERALS}][{NUMERALS}元角分整]*)
            | (?P<number>{spelling.NUMBER})
            | (?P<name>[A-Za-z_][A-Za-z0-9_]*)
            | (?P<operator>{_any_of(OPERATORS)})
            | (?P<other>\w+|\S)
            )""",
            re.VERBOSE,
        )

    def parse(self, source: str) -> tuple[ast.expr, list[Atom]]:
        """The tree, in which the name `_3` stands for the atom at index 3."""
        words: list[str] = []
        atoms: list[Atom] = []
        for token in self._token.finditer(spelling.tidy(source)):
            group = token.lastgroup or ""
            text = token[group]
            if group in ("name", "operator") and text.lower() in OPERATORS:
                words.append(OPERATORS[text.lower()])
            else:
                words.append(f"_{len(atoms)}")
                atoms.append(self._atom(group, text))
        try:
            return ast.parse(" ".join(words), mode="eval").body, atoms
        except SyntaxError:
            raise ValueError(
                f"Syntax error in {source!r}. Write it like staff <= 300 && revenue <= 500万"
            ) from None

    def reword(self, source: str, labels: Mapping[str, str]) -> str:
        """The expression with its facts under these labels, for a condition that has no wording."""

        def label(token: re.Match[str]) -> str:
            word: str = token["alias"] or token["name"] or token["operator"] or ""
            key = self._aliases.get(word) or OPERATORS.get(word, word)
            return f" {labels[key]} " if key in labels else token[0]

        return " ".join(self._token.sub(label, spelling.tidy(source)).split())

    def _atom(self, group: str, text: str) -> Atom:
        match group:
            case "text":
                return (text,)
            case "alias" | "name":
                return self._aliases.get(text, text)
            case "day":
                return spelling.day(text)
            case "percent":
                return Figure("percent", Fraction(spelling.percent(text)) / 100)
            case "count":
                return Figure("count", Fraction(spelling.count(text)))
            case "amount":
                return Figure("amount", Fraction(spelling.amount(text)))
            case "number":
                return Figure("number", Fraction(Decimal(text.replace(",", ""))))
        raise ValueError(
            f"{text!r} is neither a fact nor a term, a figure or an operator. Text goes in quotes"
        )


def _any_of(words: Iterable[str]) -> str:
    return "|".join(re.escape(word) for word in sorted(words, key=len, reverse=True))
