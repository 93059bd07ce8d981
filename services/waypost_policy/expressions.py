"""Checks an officer's CEL expression, and rewrites it as CEL over whole numbers.

CEL has no decimals, and a float would put 0.57 * 100 below 5.7 * 10. So facts go in as whole fen and
hundredths of a percent, and each figure here is an integer expression times an exact scale. A constant
is the code `1` at its own scale, and a day is its ordinal.
"""

import ast
import difflib
import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date
from fractions import Fraction
from typing import Any

import cel

from .facts import CHINESE, Definition, Kind
from .sizes import industries
from .syntax import Atom, Figure, Reader

SCALES = {"amount": Fraction(1, 100), "percent": Fraction(1, 10_000)}
UNITS = {
    "yuan": Figure("amount", Fraction(1)),
    "wan": Figure("amount", Fraction(10_000)),
    "percent": Figure("percent", Fraction(1, 100)),
}
FIGURES = ("amount", "count", "percent", "number")
COMPARISONS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="}
VALUES = {zh: key for key, zh in CHINESE.items()} | {
    name: key for key, industry in industries().items() for name in (industry.zh, *industry.aliases)
}
# Notices state money in 万, so a smaller bare number may well mean that.
LEAST_BARE_LIMIT, LEAST_BARE_BENEFIT = 100_000, 1_000
LONGEST = 20_000


@dataclass(frozen=True, slots=True)
class Expression:
    code: str
    kind: Kind
    scale: Fraction = Fraction(1)
    choices: tuple[str, ...] = ()
    # Text that the author wrote, as opposed to a fact that takes these choices.
    quoted: bool = False


Run = Callable[[cel.Context], Any]


def runnable(code: str) -> Run:
    run: Run = cel.compile(code).execute
    return run


@dataclass(frozen=True, slots=True)
class Program:
    """A whole expression, ready to run, and the facts that it reads."""

    expression: Expression
    facts: tuple[str, ...]
    run: Run


@dataclass
class Compiler:
    """Each method raises ValueError with what is wrong. Terms are written into the code that uses them."""

    definitions: dict[str, Definition]
    term_names: list[str]
    terms: dict[str, Program] = field(default_factory=dict)
    _compiled: dict[str, Program] = field(default_factory=dict)

    def __post_init__(self) -> None:
        labels = {each.label.zh: name for name, each in self.definitions.items()}
        self.reader = Reader(labels | {name: name for name in self.term_names if not name.isascii()})

    def compile(self, source: str) -> Program:
        if source not in self._compiled:
            try:
                tree, atoms = self.reader.parse(source)
                walk = _Walk(self, atoms)
                expression = walk(tree)
            except RecursionError, MemoryError:
                raise ValueError("it is nested too deeply; split it into several conditions") from None
            try:
                run = runnable(expression.code)
            except ValueError:
                raise ValueError("it is too involved; split it into several conditions") from None
            self._compiled[source] = Program(expression, tuple(dict.fromkeys(walk.facts)), run)
        return self._compiled[source]

    def test(self, source: str) -> Program:
        program = self.compile(source)
        _yes_no(program.expression)
        return program

    def amount(self, source: str) -> Program:
        program = self.compile(source)
        expression = program.expression
        if expression.kind == "number":
            _needs_no_unit(expression, LEAST_BARE_BENEFIT)
        elif expression.kind != "amount":
            raise ValueError("it must come out as an amount, as 8000元 and rd_spending * 10% do")
        return program


@dataclass
class _Walk:
    compiler: Compiler
    atoms: list[Atom]
    facts: list[str] = field(default_factory=list)

    def __call__(self, node: ast.expr) -> Expression:
        expression = self._visit(node)
        if len(expression.code) > LONGEST:
            raise ValueError("it is too long; split it into several conditions")
        return expression

    def _visit(self, node: ast.expr) -> Expression:
        match node:
            case ast.Name(name):
                return self._atom(self.atoms[int(name[1:])])
            case ast.Constant(bool(value)):
                return Expression(str(value).lower(), "yes_no")
            case ast.List(items):
                return _list([self(item) for item in items])
            case ast.UnaryOp(ast.Invert(), operand):
                return Expression(f"(!{_yes_no(self(operand)).code})", "yes_no")
            case ast.UnaryOp(ast.USub(), operand):
                return _times(self(operand), Expression("1", "number", Fraction(-1)))
            case ast.BoolOp(operator, values):
                joint = " && " if isinstance(operator, ast.And) else " || "
                return Expression(f"({joint.join(_yes_no(self(each)).code for each in values)})", "yes_no")
            case ast.Compare(left, operators, others):
                sides = [self(each) for each in (left, *others)]
                return Expression(
                    f"({' && '.join(map(_compare, sides, operators, sides[1:], strict=False))})", "yes_no"
                )
            case ast.BinOp(left, operator, right):
                return _arithmetic(self(left), operator, self(right))
            case ast.IfExp(body=condition, test=then, orelse=otherwise):
                return _choose(_yes_no(self(condition)).code, self(then), self(otherwise))
            case ast.Call(ast.Name(name), arguments, []):
                return _call(self.atoms[int(name[1:])], [self(each) for each in arguments])
            case ast.Call(ast.Attribute(target, name), arguments, []):
                return _call(self.atoms[int(name[1:])], [self(each) for each in (target, *arguments)])
        raise ValueError("Syntax error. Join conditions with && or ||, and group digits in threes")

    def _atom(self, atom: Atom) -> Expression:
        match atom:
            case Figure(kind, value):
                return Expression("1", kind, value)
            case date():
                return Expression(str(atom.toordinal()), "date")
            case (text,):
                key = VALUES.get(text, text)
                return Expression(f'"{key}"', "choice", choices=(key,), quoted=True)
        assert isinstance(atom, str)
        if term := self.compiler.terms.get(atom):
            self.facts += term.facts
            return term.expression
        if atom in UNITS:
            return self._atom(UNITS[atom])
        if atom == "region":
            raise ValueError("a condition cannot read the region; list the places in the policy's region")
        if fact := self.compiler.definitions.get(atom):
            self.facts.append(atom)
            return Expression(atom, fact.kind, SCALES.get(fact.kind, Fraction(1)), fact.choices)
        close = difflib.get_close_matches(atom, [*self.compiler.definitions, *self.compiler.terms], 1)
        hint = f". Did you mean {close[0]!r}?" if close else ""
        raise ValueError(f"{atom!r} is neither a fact nor a term defined above{hint}")


def _yes_no(expression: Expression) -> Expression:
    if expression.kind != "yes_no":
        raise ValueError("it must come out true or false, as must each side of && and ||")
    return expression


def _list(items: list[Expression]) -> Expression:
    if not all(item.quoted and item.kind == "choice" for item in items):
        raise ValueError('a list holds values in quotes, as in ["retail", "wholesale"]')
    choices = tuple(choice for item in items for choice in item.choices)
    return Expression(f"[{', '.join(item.code for item in items)}]", "list", choices=choices, quoted=True)


def _compare(left: Expression, operator: ast.cmpop, right: Expression) -> str:
    sign = COMPARISONS.get(type(operator), "in")
    for text, fact in ((left, right), (right, left)):
        if text.quoted and (wrong := [each for each in text.choices if each not in fact.choices]):
            raise ValueError(
                f"{wrong[0]!r} is not a value of this fact; it takes {fact.choices or 'no text'}"
            )
    if sign == "in":
        if (left.kind, right.kind) != ("choice", "list"):
            raise ValueError('`in` needs a value and a list, as in industry in ["retail", "wholesale"]')
        return f"{left.code} in {right.code}"
    kind, _, (first, second) = _align(left, right)
    if kind == "list" or (kind in ("choice", "yes_no") and sign not in ("==", "!=")):
        raise ValueError(f"a {kind} cannot be compared with {sign}")
    return f"{first} {sign} {second}"


def _align(left: Expression, right: Expression) -> tuple[Kind, Fraction, tuple[str, str]]:
    """The kind and scale that two values share, and the code of each at that scale."""
    bare, other = (left, right) if left.kind == "number" else (right, left)
    if left.kind != right.kind:
        if bare.kind != "number" or other.kind not in FIGURES:
            raise ValueError(f"it cannot be worked out: one side is {left.kind}, the other {right.kind}")
        if other.kind == "percent" and bare.scale:
            raise ValueError("a rate needs its sign, as in 5.5%")
        if other.kind == "amount":
            _needs_no_unit(bare, LEAST_BARE_LIMIT)
    if other.kind not in FIGURES:
        return other.kind, Fraction(1), (left.code, right.code)
    scales = (left.scale, right.scale)
    scale = Fraction(
        math.gcd(*(each.numerator for each in scales)) or 1, math.lcm(*(each.denominator for each in scales))
    )
    return other.kind, scale, (_scaled(left, scale), _scaled(right, scale))


def _scaled(figure: Expression, scale: Fraction) -> str:
    factor = int(figure.scale / scale)
    if abs(factor) >= 2**63:
        raise ValueError("a figure is too large, or has too many decimals")
    if figure.code == "1":
        return str(factor)
    return figure.code if factor == 1 else f"({figure.code} * {factor})"


def _needs_no_unit(bare: Expression, least: int) -> None:
    if 0 < abs(bare.scale) < least:
        raise ValueError(f"the amount needs a unit: write {float(bare.scale):g}元 or {float(bare.scale):g}万")


def _arithmetic(left: Expression, operator: ast.operator, right: Expression) -> Expression:
    if left.kind not in FIGURES or right.kind not in FIGURES:
        raise ValueError("only figures take + - * /; for a period write established.plus_months(18)")
    if isinstance(operator, ast.Mult):
        return _times(left, right)
    if isinstance(operator, ast.Div):
        if right.code != "1" or right.kind != "number" or not right.scale:
            raise ValueError("divide only by a plain number; write a share as rd_staff >= staff * 20%")
        return replace(left, scale=left.scale / right.scale)
    kind, scale, (first, second) = _align(left, right)
    return Expression(f"({first} {'+' if isinstance(operator, ast.Add) else '-'} {second})", kind, scale)


def _times(left: Expression, right: Expression) -> Expression:
    if left.kind not in FIGURES or left.kind == right.kind == "amount":
        raise ValueError(f"it cannot be worked out: {left.kind} times {right.kind}")
    kind = min(left.kind, right.kind, key=FIGURES.index)
    factors = [each.code for each in (left, right) if each.code != "1"] or ["1"]
    code = f"({' * '.join(factors)})" if len(factors) > 1 else factors[0]
    return Expression(code, kind, left.scale * right.scale)


def _choose(condition: str, then: Expression, otherwise: Expression) -> Expression:
    kind, scale, (first, second) = _align(then, otherwise)
    if kind in ("choice", "list"):
        raise ValueError("? and : choose between figures, days, or true and false")
    return Expression(f"({condition} ? {first} : {second})", kind, scale)


def _call(function: Atom, arguments: list[Expression]) -> Expression:
    match function, arguments:
        case "size", [Expression(code, "list")]:
            return Expression(f"size({code})", "count")
        case "min" | "max", [left, right]:
            return _choose(_compare(left, ast.Lt() if function == "min" else ast.Gt(), right), left, right)
        case "plus_days" | "plus_months", [
            Expression(day, "date"),
            Expression(_, "number" | "count") as span,
        ]:
            if span.scale.denominator != 1 or abs(span.scale) > 10_000:
                raise ValueError(f"{function} takes a whole number up to 10,000")
            length = _scaled(span, Fraction(1))
            code = f"({day} + {length})" if function == "plus_days" else f"plus_months({day}, {length})"
            return Expression(code, "date")
    raise ValueError(
        f"{function!r} is not a function of these values; there are min(a, b), max(a, b), size(list), "
        "day.plus_days(n) and day.plus_months(n)"
    )
