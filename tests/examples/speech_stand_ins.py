"""The speech example's own three agents, on stand-ins for its models, which are too large for CI.

Here "speech" is text: a word's letters, repeated, between stretches of zeros.
"""

import os
import sys
import time
from pathlib import Path
from types import SimpleNamespace as Model

JOURNAL = Path(os.environ["JOURNAL"])


def step(model, word):
    """Stop at a word that names this model, until the test lets it go on."""
    if word.lower().startswith(model):
        JOURNAL.mkdir(exist_ok=True)
        (JOURNAL / word.lower()).write_text("held\n")
        while not (JOURNAL / f"{word.lower()}.released").exists():
            time.sleep(0.02)
    return word


def recognise(audio):
    return step("recognition", " ".join(dict.fromkeys(audio.replace(b"\0", b" ").decode().split())))


sys.path.insert(0, str(Path(__file__).parents[2] / "examples" / "speech"))
sys.modules["models"] = Model(
    recogniser=Model(speech_detector=lambda: any, recognise=recognise),
    translator=Model(translate=lambda text: step("translation", text).upper()),
    voice=Model(german=lambda: Model(say=lambda text: step("synthesis", text).encode() * 100_000)),
)
recognition, translation, synthesis = (
    __import__(name).agent for name in ("recognition", "translation", "synthesis")
)
