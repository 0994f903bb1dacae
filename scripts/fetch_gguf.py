"""Fetch a model from Hugging Face as one GGUF file: fetch_gguf.py NAME[:FILE] OUT.

NAME:FILE copies a published GGUF file. NAME alone converts the safetensors of a
SmolLM2 model, or of another with its architecture and tokenizer, to q8_0.
"""

import json
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray

Weights = NDArray[np.float32]
Q8_0 = gguf.GGMLQuantizationType.Q8_0


def read_json(repo: str, name: str) -> dict[str, Any]:
    document: dict[str, Any] = json.loads(Path(hf_hub_download(repo, name)).read_bytes())
    return document


def read_weights(path: str) -> Iterator[tuple[str, Weights]]:
    """Read bfloat16 safetensors, which NumPy has no type for, as float32."""
    data = np.memmap(path, dtype=np.uint8, mode="r")
    start = 8 + int.from_bytes(data[:8].tobytes(), "little")
    header = json.loads(data[8:start].tobytes())
    header.pop("__metadata__", None)
    for name, entry in header.items():
        if entry["dtype"] != "BF16":
            raise ValueError(f"{name} is {entry['dtype']}, and only BF16 is converted")
        low, high = entry["data_offsets"]
        halves = data[start + low : start + high].view("<u2").astype(np.uint32)
        yield name, (halves << 16).view(np.float32).reshape(entry["shape"])


def pair_rotary_rows(weights: Weights, heads: int) -> Weights:
    """llama.cpp rotates adjacent rows of a head; the checkpoint pairs its two halves."""
    rows, columns = weights.shape
    return weights.reshape(heads, 2, -1, columns).swapaxes(1, 2).reshape(rows, columns)


def add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def add_tokenizer(writer: gguf.GGUFWriter, repo: str, config: dict[str, Any]) -> None:
    tokenizer = read_json(repo, "tokenizer.json")
    ids = tokenizer["model"]["vocab"]
    if len(ids) != config["vocab_size"]:
        raise ValueError("its tokenizer is not SmolLM2's")
    tokens = sorted(ids, key=ids.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens]
    )
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(read_json(repo, "tokenizer_config.json")["chat_template"])


def convert(repo: str, out: Path) -> None:
    config = read_json(repo, "config.json")
    if config["model_type"] != "llama":
        raise ValueError("only Llama-style models are converted; name a GGUF file as NAME:FILE")
    writer = gguf.GGUFWriter(out, "llama")
    writer.add_name(repo)
    add_shape(writer, config)
    add_tokenizer(writer, repo, config)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for source, weights in read_weights(hf_hub_download(repo, "model.safetensors")):
        name = names.get_name(source, try_suffixes=(".weight",))
        if name is None:
            raise ValueError(f"llama.cpp has no name for the tensor {source}")
        if ".q_proj." in source:
            weights = pair_rotary_rows(weights, config["num_attention_heads"])
        elif ".k_proj." in source:
            weights = pair_rotary_rows(weights, config["num_key_value_heads"])
        if weights.ndim == 1:
            writer.add_tensor(name, weights)
        else:
            writer.add_tensor(name, gguf.quantize(weights, Q8_0), raw_dtype=Q8_0)

    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def main(model: str, out: Path) -> None:
    repo, _, published = model.partition(":")
    partial = out.with_suffix(".partial")
    try:
        if published:
            shutil.copyfile(hf_hub_download(repo, published), partial)
        else:
            convert(repo, partial)
    except (OSError, ValueError) as error:
        sys.exit(f"{repo}: {str(error).strip().splitlines()[0]}")
    partial.replace(out)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]))
