"""Trained files, as crates/nard-net/src/file.rs reads and writes them."""

import hashlib
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import save_file

Net = list[torch.Tensor]
"""For each layer, a row of weights for each input and then a row of biases."""


def read(path: Path) -> tuple[dict[str, str], dict[str, Net]]:
    nets: dict[str, Net] = {}
    with safe_open(path, "pt") as file:
        for name in sorted(file.keys()):
            nets.setdefault(name.split(".")[0], []).append(file.get_tensor(name).float())
        return {name: fact for name, fact in file.metadata().items() if name != "sha256"}, nets


def write(path: Path, facts: dict[str, str], nets: dict[str, Net]) -> None:
    tensors = {
        f"{name}.{depth}": layer.half().cpu().contiguous()
        for name, net in nets.items()
        for depth, layer in enumerate(net)
    }
    parts = [text.encode() for fact in sorted(facts.items()) for text in fact]
    for name, tensor in sorted(tensors.items()):
        parts += [name.encode(), *(size.to_bytes(8, "little") for size in tensor.shape), tensor.numpy().tobytes()]
    checksum = hashlib.sha256(b"".join(len(part).to_bytes(8, "little") + part for part in parts))
    save_file(tensors, path, {**facts, "sha256": checksum.hexdigest()})
