"""An MCP server for arithmetic. It reads an expression as a tree and works out the nodes that it knows."""

import ast
import decimal
import operator
import unicodedata
from decimal import Decimal

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp_types import ToolAnnotations

MAX_CHARACTERS = 500
# A fixed precision and range make every operation quick, 9^9^9 too.
ARITHMETIC = decimal.Context(prec=34, Emax=999, Emin=-999, rounding=decimal.ROUND_HALF_UP)
SIGNS = str.maketrans({"^": "**", "×": "*", "÷": "/", "−": "-", "\n": " "})
OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
}
FUNCTIONS = {
    "abs": abs,
    "sqrt": Decimal.sqrt,
    "ln": Decimal.ln,
    "log10": Decimal.log10,
    "exp": Decimal.exp,
    "min": min,
    "max": max,
    "round": lambda number, places=0: round(number, int(places)),
}
CONSTANTS = {"pi": Decimal("3.141592653589793238462643383279503"), "e": ARITHMETIC.exp(1)}

server = MCPServer("calculator", version="1.0.0")


@server.tool(annotations=ToolAnnotations(read_only_hint=True))
def calculate(expression: str) -> str:
    """Calculate in decimal, to 34 digits: + - * / % ^, pi, e, abs, sqrt, ln, log10, exp, min, max, round."""
    # Normalising would make 2² into 22.
    if any(unicodedata.category(each) == "No" for each in expression) or len(expression) > MAX_CHARACTERS:
        raise ToolError(f"Write at most {MAX_CHARACTERS} characters, with ^ for powers and / for fractions.")
    text = unicodedata.normalize("NFKC", expression).translate(SIGNS).strip()
    try:
        with decimal.localcontext(ARITHMETIC):
            value = +value_of(ast.parse(text, mode="eval").body, text)
        if value.is_finite():
            # Written out, a rounded number's zeros would pass for its digits.
            return f"{value:f}" if abs(value.adjusted()) < ARITHMETIC.prec else f"{value:e}"
    except SyntaxError, ValueError, TypeError, RecursionError:
        raise ToolError("That is not arithmetic. Write it as in round(19.99 * 3 / 7, 2).") from None
    except ArithmeticError:
        pass
    raise ToolError("That has no value: it divides by zero, is undefined or is too large.")


def value_of(node: ast.expr, text: str) -> Decimal:
    match node:
        case ast.Constant(int() | float()):
            # From its digits, since the parser's float has lost some.
            return Decimal(ast.get_source_segment(text, node))
        case ast.Name(name) if name in CONSTANTS:
            return CONSTANTS[name]
        case ast.UnaryOp(sign, operand) if type(sign) in OPERATORS:
            return OPERATORS[type(sign)](value_of(operand, text))
        case ast.BinOp(left, sign, right) if type(sign) in OPERATORS:
            return OPERATORS[type(sign)](value_of(left, text), value_of(right, text))
        case ast.Call(ast.Name(name), arguments, []) if name in FUNCTIONS:
            return FUNCTIONS[name](*(value_of(each, text) for each in arguments))
    raise ValueError(node)


if __name__ == "__main__":
    server.run()
