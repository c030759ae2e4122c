"""Trains a game's nets on a graphics card: see "On a graphics card" in docs/computer.md."""

import argparse
import os
from pathlib import Path
from queue import SimpleQueue

import nardnet
import torch
from feed import Feed
from pupil import OUTPUTS, Pupil, Sketcher, grown
from school import School, Store, Teacher


def units(text: str) -> list[int]:
    return [int(count) for count in text.split(",")]


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("rules", type=Path, help="a rule file of options")
    parser.add_argument("start", type=Path, help="a trained file for those rules, from `nard train` or from here")
    parser.add_argument("out", type=Path, help="the trained file to write, with the teacher in it")
    parser.add_argument("--seconds", type=float, default=600, help="how long to train")
    parser.add_argument("--teacher", type=units, default="1024,1024,512,256", help="its hidden layers")
    parser.add_argument("--value", type=units, default="512,256,64", help="those of the net that plays")
    parser.add_argument("--quick", type=units, default="128,32", help="those of the net that prunes")
    parser.add_argument("--rate", type=float, default=6e-4, help="the teacher's highest learning rate")
    parser.add_argument("--library", type=Path, default="target/release/libnard_gpu.so", help="this crate, built")
    parser.add_argument("--rows", type=int, default=1 << 16, help="positions in a batch of self-play")
    parser.add_argument("--gigabytes", type=float, default=24, help="of the card's memory, for examples")
    return parser.parse_args()


def enrol(args: argparse.Namespace, nets: dict[str, nardnet.Net], stores: list[Store]) -> dict[str, Pupil]:
    def start(name: str, earlier: nardnet.Net) -> nardnet.Net:
        return grown(earlier, [len(nets["value"][0]) - 1, *getattr(args, name), OUTPUTS])

    labelled, rivals = (store.batch for store in stores)
    own = nets if "teacher" in nets else {"teacher": nets["value"], "value": [], "quick": []}
    return {
        "teacher": Teacher(start("teacher", own["teacher"]), labelled, args.rate, rivalry=0, thrift=0),
        "value": Pupil(start("value", own["value"]), rivals, 1.5e-3, rivalry=4, thrift=1e-4),
        "quick": Sketcher(start("quick", own["quick"]), rivals, 3e-3, rivalry=16, thrift=0),
    }


def train(args: argparse.Namespace) -> None:
    torch.backends.cuda.matmul.allow_tf32 = True
    torch.set_num_threads(1)
    facts, nets = nardnet.read(args.start)
    inputs = len(nets["value"][0]) - 1
    ready: SimpleQueue = SimpleQueue()
    # Some always wait for the card.
    count = len(os.sched_getaffinity(0)) * 3 // 2
    feeds = [Feed(args.library, args.rules, args.start, inputs, args.rows, ready) for _ in range(count)]

    def store(examples: torch.Tensor, batch: int, recent: float) -> Store:
        return Store(int(args.gigabytes * 1e9 / 4 / examples.stride(0)), batch, examples.shape[1:], recent)

    stores = [store(feeds[0].labelled, args.rows // 16, 0.5), store(feeds[0].rivals, args.rows // 32, 0.08)]
    school = School(feeds, ready, stores, enrol(args, nets, stores))
    school.run(args.seconds)
    for name, more in ("games", school.games()), ("positions", school.steps * len(stores[0].batch)):
        facts[name] = str(int(facts[name]) + more)
    nardnet.write(args.out, facts, {name: pupil.net() for name, pupil in school.pupils.items()})


if __name__ == "__main__":
    train(arguments())
