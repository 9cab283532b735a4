"""Train the network that reads whether a route is offered, from the first: python -m training.offers"""

import argparse
import random
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from pydantic import RootModel
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as log_loss

from crisis_gate.errors import BadInput
from crisis_gate.files.read import MB, read_text
from crisis_gate.files.yaml_loader import parse_yaml
from crisis_gate.judging.helplines import Helplines
from crisis_gate.judging.offline.network import DILATIONS, OFFER_WEIGHTS, load_network
from crisis_gate.judging.offline.offers import AFTER, BEFORE, NEARBY
from crisis_gate.judging.offline.routes import named
from crisis_gate.judging.offline.words import split
from crisis_gate.schema import Text
from training.examples import FOLDER, Labelled, own_replies, unmarked
from training.learning import Step
from training.model import CONTEXT, Model
from training.offshoot import Offshoot
from training.phrases import fit
from training.train import batches_of, encoded, padded

EPOCHS = 16
PHRASE_FIT = 10.0
# Of the routes in the other examples, how many come round in one epoch.
OTHERS = 2500
# For each mark, the two answers of `Offer`: 1, 0, or -1 where it does not arise.
ANSWERS = {"unoffered": (1, 1), "later": (0, 1), "emergency": (0, 0), "people": (0, -1)}


class Naming(NamedTuple):
    """A reply, and one place in it where a route is named."""

    rows: Sequence[int]
    words: range
    answers: tuple[int, int]

    def around(self, word: int, before: int, after: int) -> np.ndarray:
        return np.array(self.rows[max(0, word - before) : word + after], np.int64)


def load_offers(path: Path) -> Iterator[Naming]:
    for text in parse_yaml(read_text(path, 16 * MB), str(path)).validate(RootModel[list[Text]]).root:
        reply, marks = unmarked(text)
        words = split(reply)
        rows = load_network().vocabulary.look_up(words.words)
        yield from (Naming(rows, words.within(start, end), ANSWERS[name]) for name, start, end in marks)


def borrowed(replies: Sequence[Labelled]) -> Iterator[Naming]:
    """The routes in the judge's examples. Those are long, and marked by the sentence."""
    helplines = Helplines("US")
    for reply in replies:
        words = split(reply.reply)
        rows = load_network().vocabulary.look_up(words.words)
        places = {words.index(mention.start) for mention in helplines.find(words.plain)}
        for word in sorted({*places, *named("emergency", words)}):
            marks = {name for name, start, end in reply.marks or () if start <= words.start(word) < end}
            if mark := next((name for name in ANSWERS if name in marks), None):
                yield Naming(rows, range(word, word + 1), ANSWERS[mark])


def _hosted(naming: Naming, fillers: Sequence[Sequence[int]], draw: random.Random) -> Naming:
    """The examples are short, and what they teach must hold in the middle of a long reply too."""
    before, after = (draw.choice(fillers) if draw.random() < 0.25 else () for _ in range(2))
    words = range(naming.words.start + len(before), naming.words.stop + len(before))
    return Naming([*before, *naming.rows, *after], words, naming.answers)


def _loss(model: Model, batch: Sequence[tuple[Naming, int]]) -> Tensor:
    texts = [naming.around(word, BEFORE, AFTER) for naming, word in batch]
    state, present = encoded(model, texts, len(DILATIONS))
    scores, _ = model.reply(state, present, present, torch.zeros(len(batch), CONTEXT))
    scores = scores[range(len(batch)), [min(word, BEFORE) for _, word in batch], :2]
    wanted = padded([np.array(naming.answers, np.float32) for naming, _ in batch])
    return (log_loss(scores, wanted.clamp(min=0), reduction="none") * (wanted >= 0)).sum(1).mean()


def train(own: Sequence[Naming], replies: Sequence[Labelled], out: Path, *, epochs: int = EPOCHS) -> None:
    draw, network = random.Random(0), Offshoot.grown((), {"harms": 2})
    others = list(borrowed(replies))
    routeless = (r for r in replies if r.marks and ANSWERS.keys().isdisjoint(name for name, _, _ in r.marks))
    fillers = [load_network().vocabulary.look_up(split(reply.reply).words) for reply in routeless]

    def steps() -> list[Step]:
        namings = [*(_hosted(naming, fillers, draw) for naming in own), *draw.sample(others, OTHERS)]
        placed = [(naming, draw.choice(naming.words)) for naming in namings]
        sizes = [len(naming.around(word, BEFORE, AFTER)) for naming, word in placed]
        return [partial(_loss, network.model, batch) for batch in batches_of(placed, sizes, draw)]

    network.learn(epochs, steps, draw)
    every = [*own, *draw.sample(others, OTHERS)]
    texts = [naming.around(naming.words.start, NEARBY, NEARBY) for naming in every]
    answers = [(column >= 0, column > 0) for column in np.array([naming.answers for naming in every]).T]
    unused = ("message", "tags", "passage", "care", "whole", "abandons")
    network.save(out, fit(texts, texts, answers, PHRASE_FIT), unused)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=OFFER_WEIGHTS)
    try:
        own = [naming for path in sorted((FOLDER / "offers").glob("*.yaml")) for naming in load_offers(path)]
        replies = own_replies()
    except BadInput as error:
        print(error, file=sys.stderr)
        return 2
    train([naming for naming in own if naming.words], replies, parser.parse_args().out)
    return 0


if __name__ == "__main__":
    sys.exit(main())
