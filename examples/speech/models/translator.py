"""T5, from English to German."""

import re

from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from models.loading import loading
from waypost import setting

_NAME = setting("SPEECH_T5") or "google-t5/t5-small"
with loading(_NAME, "Set WAYPOST_SPEECH_T5 to the name or the folder of a T5 model."):
    _tokenizer = AutoTokenizer.from_pretrained(_NAME)
    _model = AutoModelForSeq2SeqLM.from_pretrained(_NAME)


def translate(text: str) -> str:
    # It was trained on single sentences.
    prompts = [f"translate English to German: {sentence}" for sentence in re.split(r"(?<=[.!?])\s+", text)]
    tokens = _model.generate(**_tokenizer(prompts, padding=True, return_tensors="pt"), max_new_tokens=256)
    return " ".join(_tokenizer.batch_decode(tokens, skip_special_tokens=True))


# The first call is slow, and should not be a speaker's.
translate("Hello.")
