"""A net that learns from batches of examples. A batch has groups of plays of one throw, the best first."""

from itertools import pairwise

import torch
from nardnet import Net
from soap import Soap

OUTPUTS = 5
# The card is quick only with matrices whose sides are multiples of this.
ALIGNMENT = 8
AVERAGING = 0.005
# A play counts less, the further it is behind the best: by e for each so much equity, down to the floor.
NEARNESS = 0.08
FLOOR = 0.1
# What a sketch leaves out: see crates/nard-tables/src/encoding.rs.
OUTLOOKS = slice(128, 142), slice(270, 284)


def aligned(size: int) -> int:
    return -(-size // ALIGNMENT) * ALIGNMENT


def grown(earlier: Net, shape: list[int]) -> Net:
    """A net of this shape that gives the `earlier` one's outputs, or zeros where that is empty."""
    net = [(torch.rand(inputs + 1, units) * 2 - 1) * (3 / inputs) ** 0.5 for inputs, units in pairwise(shape)]
    for layer in net:
        layer[-1] = 0
    net[-1].zero_()
    if earlier:
        width = len(earlier[-1]) - 1
        passing = [torch.eye(width + 1, width)] * (len(net) - len(earlier))
        for layer, old in zip(net, [*earlier[:-1], *passing, earlier[-1]], strict=True):
            layer[:, : old.shape[1]] = 0
            layer[: len(old) - 1, : old.shape[1]], layer[-1, : old.shape[1]] = old[:-1], old[-1]
    return net


def equity(chances: torch.Tensor) -> torch.Tensor:
    return 2 * chances[..., 0] + chances[..., 1:3].sum(-1) - chances[..., 3:].sum(-1)


class Pupil:
    def __init__(self, net: Net, batch: torch.Tensor, peak_rate: float, rivalry: float, thrift: float) -> None:
        """`rivalry` weighs the differences within a group, and `thrift` the units that are active."""
        self.batch, self.peak_rate, self.rivalry, self.thrift = batch, peak_rate, rivalry, thrift
        self.shape = [len(net[0]) - 1, *(layer.shape[1] for layer in net)]
        self.layers = [self.padded(layer).requires_grad_() for layer in net]
        self.optimisers = [Soap(layer.detach()) for layer in self.layers]
        self.average = [layer.detach().clone() for layer in self.layers]
        self.rate = torch.zeros((), device=batch.device)
        # Running means of the squared error, of the equity lost by its choice, and of each layer's active share.
        self.figures = torch.zeros(len(net) + 1, device=batch.device)

    def padded(self, layer: torch.Tensor) -> torch.Tensor:
        inputs, units = len(layer) - 1, layer.shape[1]
        padded = torch.zeros(aligned(inputs) + ALIGNMENT, aligned(units), device=self.batch.device)
        padded[:inputs, :units], padded[-ALIGNMENT, :units] = layer[:-1], layer[-1]
        return padded

    def net(self) -> Net:
        sizes = zip(self.average, pairwise(self.shape), strict=True)
        return [torch.cat([layer[:rows], layer[-ALIGNMENT, None]])[:, :units] for layer, (rows, units) in sizes]

    def inputs(self) -> torch.Tensor:
        rows = self.batch[..., :-OUTPUTS].flatten(0, 1).float()
        return torch.nn.functional.pad(rows, (0, aligned(self.shape[0]) - self.shape[0]))

    def step(self) -> None:
        signals = [self.inputs()]
        for layer in self.layers:
            sums = torch.addmm(layer[-ALIGNMENT], signals[-1], layer[:-ALIGNMENT])
            signals.append(sums if layer is self.layers[-1] else sums.relu())
        loss, figures = self.loss(signals[-1][:, :OUTPUTS].unflatten(0, self.batch.shape[:2]))
        sample = [signal[:1024] for signal in signals[1:-1]]
        if self.thrift:
            # The ratio of these norms is about the root of the active share, and no scaling of weights lowers it.
            loss = loss + self.thrift * sum(signal.mean() / signal.square().mean().sqrt() for signal in sample)
        slopes = torch.autograd.grad(loss, self.layers)
        with torch.no_grad():
            self.figures.lerp_(torch.stack([*figures, *(signal.sign().mean() for signal in sample)]), AVERAGING)
            for optimiser, average, slope in zip(self.optimisers, self.average, slopes, strict=True):
                optimiser.step(slope, self.rate)
                average.lerp_(optimiser.weights, AVERAGING)

    def loss(self, outputs: torch.Tensor) -> tuple[torch.Tensor, list[torch.Tensor]]:
        labels = self.batch[..., -OUTPUTS:].float()
        possible, labels = ~labels.isnan(), labels.nan_to_num()
        wanted = equity(labels)
        behind, errors = (wanted - wanted[:, :1]).abs(), equity(outputs.sigmoid() * possible) - wanted
        weights = possible[..., 0] * (FLOOR + (behind / -NEARNESS).exp())
        entropy = ((torch.nn.functional.softplus(outputs) - labels * outputs) * possible).sum(-1)
        shared = (weights * errors).sum(1, keepdim=True) / weights.sum(1, keepdim=True)
        loss = (weights * (entropy + errors.square() + self.rivalry * (errors - shared).square())).mean()
        with torch.no_grad():
            chosen = torch.where(possible[..., 0], behind + errors, torch.inf).argmin(1, keepdim=True)
            return loss, [errors[:, 0].square().mean(), behind.gather(1, chosen).mean()]

    def report(self) -> str:
        squared, lost, *active = self.figures.tolist()
        layers = ", ".join(f"{units} ({share:.0%})" for units, share in zip(self.shape[1:-1], active, strict=True))
        return f"error {squared**0.5:.4f}, loses {lost:.5f} a play; units (active) {layers}"


class Sketcher(Pupil):
    """It is shown sketches, so it has no weights for the inputs that those leave out."""

    def inputs(self) -> torch.Tensor:
        return sketched(super().inputs().T).T

    def net(self) -> Net:
        first, *rest = super().net()
        return [sketched(first), *rest]


def sketched(by_input: torch.Tensor) -> torch.Tensor:
    for outlook in OUTLOOKS:
        by_input[outlook] = 0
    return by_input
