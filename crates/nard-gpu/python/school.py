"""A teacher that judges self-play and learns from its labels, and smaller nets that copy the teacher."""

import time
from queue import SimpleQueue

import torch
from feed import STEPS, Feed
from pupil import ALIGNMENT, OUTPUTS, Pupil, Sketcher

# The teacher stops learning after this share of the time, so that the others can catch up.
TEACHING = 0.94
WARM_UP_STEPS = 300
MOST_REPLAYS = 12


class Store:
    """The latest examples, and a batch that is drawn from the most `recent` share of all so far."""

    def __init__(self, room: int, batch: int, example: torch.Size, recent: float) -> None:
        self.examples = torch.empty(room, *example, dtype=torch.half, device="cuda")
        self.batch = torch.zeros(batch, *example, dtype=torch.half, device="cuda")
        self.count, self.recent = 0, recent

    def add(self, examples: torch.Tensor) -> None:
        at = self.count % len(self.examples)
        examples = examples[: len(self.examples) - at]
        self.examples[at : at + len(examples)] = examples.cuda(non_blocking=True)
        self.count += len(examples)

    def draw(self) -> None:
        window = min(max(int(self.count * self.recent), 100 * len(self.batch)), self.count, len(self.examples))
        chosen = torch.randint(self.count - window, self.count, (len(self.batch),), device="cuda")
        torch.index_select(self.examples, 0, chosen % len(self.examples), out=self.batch)


class Teacher(Sketcher):
    def inputs(self) -> torch.Tensor:
        """As coarse as those that it judges."""
        return (super().inputs() * STEPS).round() / STEPS


class School:
    def __init__(self, feeds: list[Feed], ready: SimpleQueue, stores: list[Store], pupils: dict[str, Pupil]) -> None:
        self.feeds, self.ready, self.pupils = feeds, ready, pupils
        self.labelled, self.rivals = stores
        self.judge = [layer.half() for layer in pupils["teacher"].average]
        self.copying, self.lessons = torch.cuda.Stream(), {}
        self.steps = self.judged = self.turn_due = 0

    def run(self, seconds: float) -> None:
        for feed in self.feeds:
            feed.start()
        # At first all games are in their openings, and the short ones end first.
        while min(feed.games for feed in self.feeds) < len(self.feeds[0].rows) // 600 + 1:
            self.serve(self.ready.get())
        self.labelled.draw()
        self.rivals.draw()
        self.lessons = {pupil: recorded(pupil) for pupil in self.pupils.values()}
        began, reported, earlier = time.monotonic(), 0, torch.cuda.Event()
        while (progress := (time.monotonic() - began) / seconds) < 1:
            for _ in range(self.ready.qsize()):
                self.serve(self.ready.get())
            if self.steps * len(self.labelled.batch) > MOST_REPLAYS * self.labelled.count:
                self.serve(self.ready.get())
                continue
            self.teach(progress)
            # The card always has a step in hand, and never so many that a feed waits long.
            earlier.synchronize()
            earlier = torch.cuda.current_stream().record_event()
            if int(progress * 5) > reported:
                reported += 1
                self.report(progress * seconds)
        self.report(seconds)
        for _ in self.feeds:
            self.ready.get()

    def serve(self, feed: Feed) -> None:
        if feed.asked < 0:
            raise SystemExit(1)
        with torch.cuda.stream(self.copying):
            feed.rows_on_card.copy_(feed.rows, non_blocking=True)
        torch.cuda.current_stream().wait_stream(self.copying)
        self.labelled.add(feed.labelled[: feed.labelled_count])
        self.rivals.add(feed.rivals[: feed.rivals_count])
        signal = feed.rows_on_card.half().sub_(STEPS).div_(STEPS)
        for layer in self.judge[:-1]:
            signal = torch._addmm_activation(layer[-ALIGNMENT], signal, layer[:-ALIGNMENT])
        outputs = torch.addmm(self.judge[-1][-ALIGNMENT], signal, self.judge[-1][:-ALIGNMENT])
        feed.answers.copy_(outputs[:, :OUTPUTS].float().sigmoid_(), non_blocking=True)
        feed.answered.record()
        self.judged += feed.asked
        feed.served.release()

    def teach(self, progress: float) -> None:
        self.labelled.draw()
        self.rivals.draw()
        self.steps += 1
        main = torch.cuda.current_stream()
        for pupil, (stream, graph) in self.lessons.items():
            left = 1 - progress / (TEACHING if isinstance(pupil, Teacher) else 1)
            stream.wait_stream(main)
            with torch.cuda.stream(stream):
                pupil.rate.fill_(pupil.peak_rate * min(self.steps / WARM_UP_STEPS, 1) ** 2 * max(left, 0))
                graph.replay()
                for optimiser in pupil.optimisers if self.steps >= self.turn_due else []:
                    optimiser.turn()
        for stream, _ in self.lessons.values():
            main.wait_stream(stream)
        if self.steps >= self.turn_due:
            self.turn_due = self.steps + min(10 + self.steps // 3, 800)
        if self.steps % 8 == 0:
            torch._foreach_copy_(self.judge, self.pupils["teacher"].average)

    def games(self) -> int:
        return sum(feed.games for feed in self.feeds)

    def report(self, seconds: float) -> None:
        counts = f"{self.games():,} games, {self.labelled.count:,} labels, {self.judged:,} plays, {self.steps:,} steps"
        lines = [f"  {name}: {pupil.report()}" for name, pupil in self.pupils.items()]
        print(f"{seconds:.0f} s: {counts}", *lines, sep="\n", flush=True)


def recorded(pupil: Pupil) -> tuple[torch.cuda.Stream, torch.cuda.CUDAGraph]:
    """A step of the pupil's, to be replayed in one call: Python would take longer over it than the card."""
    stream, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
    torch.cuda.synchronize()
    with torch.cuda.stream(stream):
        pupil.step()
    with torch.cuda.graph(graph, stream=stream, capture_error_mode="thread_local"):
        pupil.step()
    return stream, graph
