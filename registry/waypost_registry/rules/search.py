"""Finding actions by words."""

import math
import re
from collections.abc import Iterable

from waypost_registry.rules.actions import Action

_MAX_TERMS = 32
# Chinese and Japanese have no spaces, so each pair of their characters counts as a word.
_TERM = re.compile(
    r"(?=([\u3040-\u9fff]{2}))|(?<![\u3040-\u9fff])([\u3040-\u9fff])(?![\u3040-\u9fff])|([^\W_\u3040-\u9fff]+)"
)


def ranked(actions: Iterable[Action], words: str) -> list[Action]:
    """Those that have any of the words, best first. A rare word counts for more, and so does one in a name or a tag."""
    texts = {action: action.words for action in actions}
    terms = dict.fromkeys("".join(groups) for groups in _TERM.findall(words.casefold()))
    if not words.strip():
        return list(texts)
    scores: dict[Action, float] = {}
    for term in list(terms)[:_MAX_TERMS]:
        pattern, start = re.compile(_pattern(term)), term[: max(len(term) - 3, 1)]
        hits = {
            action: 3 if pattern.search(title) else 1
            for action, (title, text) in texts.items()
            if (start in title and pattern.search(title)) or (start in text and pattern.search(text))
        }
        for action, weight in hits.items():
            scores[action] = scores.get(action, 0) + weight * math.log(1 + len(texts) / len(hits))
    return sorted(scores, key=lambda action: (-scores[action], action.name))


def _pattern(term: str) -> str:
    """An English word also finds longer forms of itself, and a plural its singular."""
    if not term.isascii():
        return re.escape(term)
    stem = re.sub(r"(?<=...)(ies|es|s)$", "", term)
    return rf"(?<![a-z0-9]){stem}" + (r"(?![a-z0-9])" if len(stem) < 3 else "")
