"""Grow a further network from the first one. It shares that one's words, so its file is small."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import nn

from crisis_gate.judging.offline.network import WEIGHTS
from crisis_gate.judging.offline.vocabulary import Vocabulary
from training.learning import Step, learn
from training.model import TABLE_STEPS, Model, export, restored
from training.train import CACHE
from training.vectors import placed_among, vocabulary

LEARNING_RATE = 1.5e-3


@dataclass
class Offshoot:
    model: Model
    known: list[str]
    new: list[str]

    @classmethod
    def grown(cls, texts: Sequence[str], outputs: Mapping[str, int]) -> "Offshoot":
        """With the words of `texts` added, and new last layers of these sizes."""
        torch.manual_seed(0)
        with np.load(WEIGHTS) as file:
            arrays = dict(file)
        known = arrays["words"].tobytes().decode().split("\n")
        table = torch.from_numpy(arrays["table"]).float() / TABLE_STEPS
        spellings = vocabulary(texts)[0] if texts else {}
        if new := sorted(spellings.keys() - set(known)):
            anchors = [row for row, word in enumerate(known) if spellings.get(word) == word]
            rows = placed_among(
                [spellings[w] for w in new], [known[row] for row in anchors], table[anchors], CACHE
            )
            table = torch.cat([table, rows])
        model = restored(arrays, table)
        for name, size in outputs.items():
            model.layers[name] = nn.Linear(model.layers[name].in_features, size)
            nn.init.constant_(model.layers[name].bias, -2)
        return cls(model, known, new)

    @property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary([*self.known, *self.new])

    def learn(self, epochs: int, steps_of_epoch: Callable[[], list[Step]], draw: random.Random) -> None:
        optimiser = torch.optim.AdamW([p for p in self.model.parameters() if p.requires_grad], LEARNING_RATE)
        self.model = learn(self.model, optimiser, steps_of_epoch, draw, epochs=epochs, decay=0.99)

    def save(self, out: Path, phrases: Mapping[str, np.ndarray], unused: Sequence[str]) -> None:
        arrays = export(self.model, self.new)
        arrays["table"] = arrays["table"][len(self.known) :]
        kept = {name: array for name, array in arrays.items() if name.partition(".")[0] not in unused}
        np.savez_compressed(out, **kept, **phrases)
