"""An MCP server that searches the Markdown and text files of one folder, with SQLite's full-text index."""

import functools
import re
import sqlite3
import sys
import textwrap
from pathlib import Path

from mcp.server.mcpserver import MCPServer
from mcp_types import ToolAnnotations

PASSAGE_CHARACTERS = 1500
# Chinese and Japanese have no spaces, so each pair of their characters counts as a word.
WORD = re.compile(r"(?=([\u3040-\u9fff]{2}))|([^\W_\u3040-\u9fff]+)")

server = MCPServer("documents", version="1.0.0")


@server.tool(annotations=ToolAnnotations(read_only_hint=True))
async def search(words: str) -> list[dict[str, str]]:
    """Search the documents by keywords. Gives the five best passages, each with its file's name."""
    if not (query := " OR ".join(f'"{word}"' for word in words_in(words)[:32])):
        return []
    files = tuple((path, path.stat().st_mtime_ns) for path in sorted(folder.rglob("*")) if is_document(path))
    rows = index(files).execute("select file, text from passages(?) order by rank limit 5", [query])
    return [{"file": file, "text": text} for file, text in rows]


def is_document(path: Path) -> bool:
    hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
    inside = path.is_file() and path.resolve().is_relative_to(folder)
    return inside and not hidden and path.suffix.lower() in (".md", ".txt", ".rst")


@functools.lru_cache(maxsize=1)
def index(files: tuple[tuple[Path, int], ...]) -> sqlite3.Connection:
    """Built again when any file has changed."""
    database = sqlite3.connect(":memory:")
    database.execute(
        "create virtual table passages using fts5(words, file unindexed, text unindexed, tokenize=porter)"
    )
    for path, _ in files:
        name = str(path.relative_to(folder))
        # A section is a passage, so that a heading stays with its text.
        for section in re.split(r"\n(?=#+ )", read(path)):
            for text in textwrap.wrap(section, PASSAGE_CHARACTERS, replace_whitespace=False):
                words = " ".join(words_in(f"{path.stem} {text}"))
                database.execute("insert into passages values (?, ?, ?)", [words, name, text])
    return database


def read(path: Path) -> str:
    data = path.read_bytes()
    encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
    return data.decode(encoding, "replace").replace("\r\n", "\n")


def words_in(text: str) -> list[str]:
    return [pair or word for pair, word in WORD.findall(text)]


if __name__ == "__main__":
    folder = Path(sys.argv[1]).expanduser().resolve()
    if not folder.is_dir():
        sys.exit(f"There is no folder {folder}. Set DOCUMENTS_FOLDER to the full path of one.")
    server.run()
