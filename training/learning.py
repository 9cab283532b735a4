"""The loop that trains each of the networks."""

import random
import sys
from collections.abc import Callable

import torch
from torch import Tensor
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from training.model import Model

Step = Callable[[], Tensor]
"""The loss of one batch."""


def learn(
    model: Model,
    optimiser: torch.optim.Optimizer,
    steps_of_epoch: Callable[[], list[Step]],
    draw: random.Random,
    *,
    epochs: int,
    decay: float,
) -> Model:
    """The moving average of the model's weights. The optimiser's rate is warmed up to, and then let down."""
    average, rate = AveragedModel(model, multi_avg_fn=get_ema_multi_avg_fn(decay)), optimiser.defaults["lr"]
    for epoch in range(epochs):
        steps, total = steps_of_epoch(), 0.0
        draw.shuffle(steps)
        for number, step in enumerate(steps):
            done = (epoch + number / len(steps)) / epochs
            optimiser.param_groups[0]["lr"] = rate * min(done * 20 + 0.01, 1.05 - done)
            loss = step()
            optimiser.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimiser.step()
            average.update_parameters(model)
            total += loss.item()
        print(f"epoch {epoch + 1} of {epochs}: loss {total / len(steps):.3f}", file=sys.stderr, flush=True)
    return average.module
