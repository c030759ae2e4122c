"""Makes a trained file small for shipping: only the nets that play, with weights that compress well."""

import argparse
from pathlib import Path

import nardnet


def export(source: Path, out: Path, bits: int) -> None:
    facts, nets = nardnet.read(source)
    # Adding zero turns -0 into 0.
    rounded = {name: [(layer * 2**bits).round() / 2**bits + 0.0 for layer in nets[name]] for name in ("value", "quick")}
    nardnet.write(out, facts, rounded)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--bits", type=int, default=10, help="binary places that a weight keeps")
    export(**vars(parser.parse_args()))
