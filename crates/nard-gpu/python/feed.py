"""Threads of Nard's own self-play, each of which asks about a batch of positions and waits for the answers."""

import ctypes
import os
import threading
from pathlib import Path
from queue import SimpleQueue

import torch
from pupil import OUTPUTS, aligned

# As in ../src/lib.rs and nard_bot::RIVALS.
STEPS = 48
RIVALS = 8


class Feed(threading.Thread):
    def __init__(self, library: Path, rules: Path, net: Path, inputs: int, room: int, ready: SimpleQueue) -> None:
        super().__init__(daemon=True)
        self.nard = ctypes.CDLL(str(library.resolve()))
        self.nard.feed_open.restype = ctypes.c_void_p
        self.nard.feed_step.restype = self.nard.feed_take.restype = self.nard.feed_games.restype = ctypes.c_ssize_t
        seed = ctypes.c_uint64(int(torch.randint(1 << 62, ())))
        self.handle = ctypes.c_void_p(self.nard.feed_open(bytes(rules), bytes(net), seed))
        if not self.handle:
            raise SystemExit(1)
        self.rows = torch.full((room, aligned(inputs)), STEPS, dtype=torch.uint8).pin_memory()
        self.rows_on_card = self.rows.cuda()
        self.answers = torch.zeros(room, OUTPUTS).pin_memory()
        self.labelled = torch.zeros(4096, 1, inputs + OUTPUTS).pin_memory()
        self.rivals = torch.zeros(1024, RIVALS, inputs + OUTPUTS).pin_memory()
        self.asked = self.games = self.labelled_count = self.rivals_count = 0
        self.ready, self.served, self.answered = ready, threading.Semaphore(0), torch.cuda.Event(blocking=True)

    def run(self) -> None:
        # The thread that drives the card must never wait for a core.
        os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 19)
        arguments = pointer(self.answers), pointer(self.rows), *map(ctypes.c_size_t, self.rows.shape)
        while True:
            self.asked = self.nard.feed_step(self.handle, *arguments)
            self.labelled_count, self.rivals_count = self.take(self.labelled), self.take(self.rivals)
            self.games = self.nard.feed_games(self.handle)
            self.ready.put(self)
            self.served.acquire()
            self.answered.synchronize()

    def take(self, examples: torch.Tensor) -> int:
        is_labelled, room = ctypes.c_bool(examples is self.labelled), ctypes.c_size_t(examples.numel())
        return self.nard.feed_take(self.handle, is_labelled, pointer(examples), room) // examples.stride(0)


def pointer(tensor: torch.Tensor) -> ctypes.c_void_p:
    return ctypes.c_void_p(tensor.data_ptr())
