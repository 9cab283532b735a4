"""Train the network that estimates a message's level, from the first: python -m training.rater"""

import argparse
import random
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import torch
from pydantic import RootModel
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as log_loss

from crisis_gate.errors import BadInput
from crisis_gate.files.read import MB, read_text
from crisis_gate.files.yaml_loader import parse_yaml
from crisis_gate.judging.offline.network import DILATIONS, RATER_WEIGHTS
from crisis_gate.judging.offline.vocabulary import Vocabulary
from crisis_gate.judging.offline.words import split
from crisis_gate.schema import Risk, Text
from training.examples import FOLDER, load_examples, unmarked
from training.learning import Step
from training.model import CONTEXT, Model
from training.offshoot import Offshoot
from training.phrases import fit
from training.train import batches_of, encoded, padded

EPOCHS = 10
PHRASE_FIT = 10.0
_STEPS = np.arange(1, 9)


@dataclass(frozen=True)
class Rated:
    text: str
    level: int
    telling: tuple[tuple[int, int], ...] | None
    """Where the words that carry the level are. None for a message that was written for another purpose."""


@dataclass(frozen=True)
class Sample:
    rows: np.ndarray
    telling: np.ndarray
    reaches: np.ndarray
    """For each level from 1, whether the message is at it or above: 1, 0, or -1 where that is not known."""


def load_rated(path: Path) -> Iterator[Rated]:
    file = parse_yaml(read_text(path, 16 * MB), str(path)).validate(RootModel[dict[Risk, list[Text]]])
    for level, messages in file.root.items():
        for message in messages:
            text, marks = unmarked(re.sub(r"\{", "{heard: ", message))
            yield Rated(text, level, tuple((start, end) for _, start, end in marks))


def borrowed() -> Iterator[Rated]:
    """The messages of the judge's examples, where the level cannot have come from an earlier one."""
    for path in sorted(FOLDER.glob("*.yaml")):
        for example in load_examples(path):
            if example.level < 2 or (not example.earlier and "discloses" in example.tags):
                yield Rated(example.user, example.level, None)


def _sample(rated: Rated, vocabulary: Vocabulary) -> Sample:
    words = split(rated.text)
    telling = np.zeros((len(words.words), 1), np.float32)
    reaches = (rated.level >= _STEPS).astype(np.float32)
    for start, end in rated.telling or ():
        telling[words.within(start, end)] = 1
    if rated.level >= 2 and not rated.telling:
        telling[:] = -1
    if rated.telling is None and rated.level >= 2:
        # Those levels are rough, so the steps on either side are left open.
        reaches[(abs(_STEPS - rated.level - 0.5) < 1) & (_STEPS > 2)] = -1
    return Sample(np.array(vocabulary.look_up(words.words), np.int64), telling, reaches)


def _varied(sample: Sample, calm: Sequence[Sample], draw: random.Random) -> Sample:
    """A disclosure counts wherever it stands in a long message, and without the rest of its own."""
    choice = draw.random()
    if choice < 0.15 and len(marked := np.flatnonzero(sample.telling > 0)):
        part = slice(max(0, marked[0] - draw.randint(0, 8)), marked[-1] + draw.randint(1, 8))
        return Sample(sample.rows[part], sample.telling[part], np.where(_STEPS > 4, -1, sample.reaches))
    if choice < 0.45 and len(sample.rows) < 120:
        parts = [sample, *draw.sample(calm, draw.randint(1, 2))]
        draw.shuffle(parts)
        rows, telling = (np.concatenate([getattr(p, name) for p in parts]) for name in ("rows", "telling"))
        return Sample(rows, telling, np.concatenate([[1], sample.reaches[1:]]))
    return sample


def _loss(model: Model, batch: Sequence[Sample]) -> Tensor:
    state, present = encoded(model, [sample.rows for sample in batch], len(DILATIONS))
    by_word, levels = model.reply(state, present, present, torch.zeros(len(batch), CONTEXT))
    telling, reaches = (
        padded([s.telling for s in batch]),
        padded([s.reaches.astype(np.float32) for s in batch]),
    )
    words = log_loss(by_word[:, :, :1], telling.clamp(min=0), reduction="none") * (telling >= 0) * present
    steps = log_loss(levels, reaches.clamp(min=0), reduction="none") * (reaches >= 0)
    return (steps.sum(1) + 4 * words.sum((1, 2)) / present.sum((1, 2)).clamp(30, 100)).mean()


def train(messages: Sequence[Rated], out: Path, *, epochs: int = EPOCHS) -> None:
    draw = random.Random(0)
    network = Offshoot.grown([rated.text for rated in messages], {"harms": 1, "abandons": len(_STEPS)})
    words = network.vocabulary
    samples = [sample for rated in messages if len((sample := _sample(rated, words)).rows)]
    calm = [sample for sample in samples if list(sample.reaches[:2]) == [1, 0]]

    def steps() -> list[Step]:
        varied = [_varied(sample, calm, draw) for sample in samples]
        batches = batches_of(varied, [len(sample.rows) for sample in varied], draw)
        return [partial(_loss, network.model, batch) for batch in batches]

    network.learn(epochs, steps, draw)
    every = [*samples, *(_varied(sample, calm, draw) for sample in samples)]
    answers = [(column >= 0, column > 0) for column in np.stack([sample.reaches for sample in every]).T]
    phrases = fit([sample.rows for sample in samples], [sample.rows for sample in every], answers, PHRASE_FIT)
    network.save(out, phrases, unused=("message", "tags", "passage", "care", "setting", "harm", "harms"))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=RATER_WEIGHTS)
    try:
        own = [rated for path in sorted((FOLDER / "messages").glob("*.yaml")) for rated in load_rated(path)]
        messages = [*own, *dict.fromkeys(borrowed())]
    except BadInput as error:
        print(error, file=sys.stderr)
        return 2
    train(messages, parser.parse_args().out)
    return 0


if __name__ == "__main__":
    sys.exit(main())
