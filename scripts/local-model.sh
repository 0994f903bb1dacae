#!/bin/sh
# Serves a small open instruct model on loopback with llama.cpp, until interrupted.
#
#   scripts/local-model.sh [MODEL]
#
# MODEL is a Hugging Face name: NAME for Llama-style safetensors, which are
# converted, or NAME:FILE for a published GGUF file. Without one, the first of
# the candidates below that is cached or can be downloaded is served.
#
# Needs llama-server, and python3 for the first download.
#   LLAMA_SERVER    the server's path (default: llama-server on PATH)
#   CRUX_MODEL_DIR  where models are kept (default: ~/.cache/crux/models)
#   PORT            default 8080
set -eu

candidates="Qwen/Qwen3-1.7B-GGUF:Qwen3-1.7B-Q8_0.gguf
Qwen/Qwen2.5-1.5B-Instruct-GGUF:qwen2.5-1.5b-instruct-q8_0.gguf
HuggingFaceTB/SmolLM2-360M-Instruct
HuggingFaceTB/SmolLM2-135M-Instruct"
candidates=${1:-$candidates}
server=${LLAMA_SERVER:-llama-server}
cache=${CRUX_MODEL_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/crux/models}
port=${PORT:-8080}
scripts=$(dirname "$0")

short_name() { basename "${1%%:*}" -GGUF; }

cached() {
	for model in $candidates; do
		if [ -f "$cache/$(short_name "$model").gguf" ]; then return 0; fi
	done
	return 1
}

download() {
	mkdir -p "$cache"
	python3 -m venv "$cache/venv"
	"$cache/venv/bin/pip" install --quiet huggingface_hub gguf numpy
	for model in $candidates; do
		if "$cache/venv/bin/python" "$scripts/fetch_gguf.py" "$model" "$cache/$(short_name "$model").gguf"; then
			return 0
		fi
	done
	echo "no model could be downloaded; name another: $0 NAME[:FILE]" >&2
	exit 1
}

if ! command -v "$server" >/dev/null; then
	echo "$server not found: install llama.cpp, or set LLAMA_SERVER to its llama-server" >&2
	exit 2
fi
cached || download
name=$(short_name "$model")

echo "export CRUX_MODEL=llamacpp/$name LLAMACPP_API_BASE=http://127.0.0.1:$port/v1"
exec "$server" --model "$cache/$name.gguf" --alias "$name" --host 127.0.0.1 --port "$port" \
	--ctx-size 8192 --parallel 1 --jinja --reasoning-budget 0
