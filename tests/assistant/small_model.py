# /// script
# dependencies = ["gguf", "huggingface_hub", "ml_dtypes", "safetensors"]
# ///
"""Download SmolLM2-135M-Instruct and write it as GGUF, to the path given. llama.cpp's packages have no converter."""

import json
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401 - it teaches NumPy bfloat16
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

NAME = "HuggingFaceTB/SmolLM2-135M-Instruct"
config, tokenizer = (
    json.loads(Path(hf_hub_download(NAME, f"{each}.json")).read_bytes()) for each in ("config", "tokenizer")
)
heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}

writer = gguf.GGUFWriter(sys.argv[1], "llama")
writer.add_block_count(config["num_hidden_layers"])
writer.add_context_length(config["max_position_embeddings"])
writer.add_embedding_length(config["hidden_size"])
writer.add_feed_forward_length(config["intermediate_size"])
writer.add_head_count(heads["q_proj"])
writer.add_head_count_kv(heads["k_proj"])
writer.add_rope_freq_base(config["rope_theta"])
writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

vocabulary, special = tokenizer["model"]["vocab"], {each["content"] for each in tokenizer["added_tokens"]}
tokens = sorted(vocabulary, key=vocabulary.get)
writer.add_tokenizer_model("gpt2")
writer.add_tokenizer_pre("smollm")
writer.add_token_list(tokens)
writer.add_token_types(
    [gguf.TokenType.CONTROL if each in special else gguf.TokenType.NORMAL for each in tokens]
)
writer.add_token_merges(tokenizer["model"]["merges"])
writer.add_bos_token_id(config["bos_token_id"])
writer.add_eos_token_id(config["eos_token_id"])
writer.add_add_bos_token(False)

names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
for name, tensor in load_file(hf_hub_download(NAME, "model.safetensors")).items():
    if count := heads.get(name.split(".")[-2]):
        # llama.cpp rotates neighbouring pairs, and these weights were made for halves.
        tensor = tensor.reshape(count, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
    kind = "float16" if tensor.ndim > 1 else "float32"
    writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), tensor.astype(kind))
writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
