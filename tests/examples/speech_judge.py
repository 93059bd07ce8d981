"""Prints the German in a WAV file, as heard by a larger Whisper than the example's. Runs in its environment."""

import sys

import soundfile
from transformers import WhisperForConditionalGeneration, WhisperProcessor

NAME = "openai/whisper-small"
processor, model = (
    WhisperProcessor.from_pretrained(NAME),
    WhisperForConditionalGeneration.from_pretrained(NAME),
)
samples, rate = soundfile.read(sys.argv[1])
assert len(samples) <= 30 * rate, "Whisper takes 30 seconds at a time."
tokens = model.generate(**processor(samples, sampling_rate=rate, return_tensors="pt"), language="de")
print(processor.decode(tokens[0], skip_special_tokens=True))
