"""SOAP (Vyas and others, 2024) for one matrix. Nothing in a step waits for the card, so it can be replayed."""

import torch

MOMENTUM = 0.93
MEMORY = 0.99
DECAY = 0.02


class Soap:
    def __init__(self, weights: torch.Tensor) -> None:
        self.weights = weights
        self.momentum, self.variance = torch.zeros_like(weights), torch.zeros_like(weights)
        self.axes = [torch.eye(size, device=weights.device) for size in weights.shape]
        self.covariances = [torch.zeros_like(axes) for axes in self.axes]

    def step(self, slopes: torch.Tensor, rate: torch.Tensor) -> None:
        left, right = self.axes
        self.momentum.lerp_(slopes, 1 - MOMENTUM)
        self.covariances[0].addmm_(slopes, slopes.T, beta=MEMORY)
        self.covariances[1].addmm_(slopes.T, slopes, beta=MEMORY)
        self.variance.lerp_((left.T @ slopes @ right).square_(), 1 - MEMORY)
        # Just after a turn of the axes, a variance may be far too small for its momentum.
        turned = (left.T @ self.momentum @ right).div_(self.variance.sqrt().add_(1e-12)).clamp_(-1, 1)
        self.weights.addcmul_(torch.addmm(self.weights, left @ turned, right.T, beta=DECAY), rate, value=-1)

    def turn(self) -> None:
        """One power iteration towards the eigenvectors of the slopes' covariances."""
        for side, (axes, covariance) in enumerate(zip(self.axes, self.covariances, strict=True)):
            # A little of each old axis stays, or one along which no slope falls would vanish.
            images = covariance / covariance.trace().clamp(min=1e-30) @ axes + 1e-7 * axes
            order = (images * axes).sum(0).argsort(descending=True)
            self.variance.copy_(self.variance.index_select(side, order))
            axes.copy_(torch.linalg.qr(images[:, order]).Q)
