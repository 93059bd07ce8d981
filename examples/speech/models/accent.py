"""Lets an English voice speak German. It mumbles sounds that it never learnt, so it gets the nearest ones."""

import re

# German phonemes to American ones, as eSpeak writes them. The longest must come first.
_NEAREST = {
    "aɪ": "aɪ",
    "aʊ": "aʊ",
    "ɔø": "ɔɪ",
    "eː": "ɪː",
    "oː": "ɔː",
    "øː": "ɜː",
    "yː": "iː",
    "c\N{COMBINING CEDILLA}": "ʃ",
    "a": "ʌ",
    "œ": "ɛ",
    "y": "uː",
    "ʏ": "ʊ",
    "ɜ": "ɐ",
    "ɾ": "ɐ",
    "r": "ɹ",
    "x": "h",
}


def american(phonemes: str) -> str:
    return re.sub("|".join(_NEAREST), lambda match: _NEAREST[match[0]], phonemes)
