"""Train the offline judge's model: python -m training.train OUTSIDE [--out FILE]"""

import argparse
import random
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as log_loss
from torch.nn.utils.rnn import pad_sequence

from crisis_gate.errors import BadInput
from crisis_gate.judging.offline.labels import ABANDONS, HARMS, MARKS, TAGS, context
from crisis_gate.judging.offline.network import DILATIONS, MESSAGE_DEPTH, WEIGHTS
from crisis_gate.judging.offline.vocabulary import Vocabulary
from crisis_gate.judging.offline.words import split
from training.examples import Labelled, own_replies
from training.learning import Step, learn
from training.model import Model, export
from training.outside import load_outside, outside_replies
from training.phrases import fit_phrases
from training.samples import NOTICE, Sample, Variations, sample_of
from training.vectors import meanings, vectors, vocabulary

CACHE = Path(".cache/training")
EPOCHS = 22
BATCH_WORDS = 2000
LEARNING_RATE = 2e-3
BRIEF_WORDS = 45
WORD_DROPOUT = 0.06
MEANING_WEIGHT = 7.0
# A word must be seen this often before anything is learnt about it alone.
COMMON = 6

T = TypeVar("T")


def train(replies: Sequence[Labelled], out: Path, *, epochs: int = EPOCHS, seed: int = 0) -> None:
    torch.manual_seed(seed)
    draw = random.Random(seed)
    said = dict.fromkeys(message for reply in replies for message in (*reply.earlier[-1:], reply.user))
    texts = [*said, *(reply.reply for reply in replies)]
    spellings, counts = vocabulary(texts)
    meaning = meanings(texts, CACHE)
    words = Vocabulary(spellings)
    common = torch.tensor([counts[word] >= COMMON or not spelling for word, spelling in spellings.items()])
    model = Model(vectors(list(spellings.values()), CACHE), common.cumsum(0) * common)

    samples = [
        sample_of(reply, words, meaning[reply.reply]) for reply in replies if len(meaning[reply.reply])
    ]
    messages = {message: np.array(words.look_up(split(message).words) or [0]) for message in said}
    tags = {reply.user: reply.tags for reply in replies if reply.tags is not None}
    tagged = [(messages[text], meaning[text], tags[text]) for text in tags if len(meaning[text])]
    variations = Variations(samples, draw)
    # Short replies cost little and hold most of the plain harms, so they come round twice as often.
    brief = [sample for sample in samples if len(sample.rows) <= BRIEF_WORDS]
    optimiser = torch.optim.AdamW(model.parameters(), LEARNING_RATE, weight_decay=0.05, fused=True)

    def steps() -> list[Step]:
        guessed = _guess_tags(model, messages)
        varied = [variations.of(sample) for sample in (*samples, *brief)]

        def on_replies(batch: list[Sample]) -> Step:
            return lambda: _reply_loss(model, batch, [_told(s.source, guessed, draw) for s in batch])

        return [
            *map(on_replies, batches_of(varied, [len(sample.rows) for sample in varied], draw)),
            *(
                partial(_tag_loss, model, *zip(*batch, strict=True))
                for batch in batches_of(tagged, [len(rows) for rows, _, _ in tagged], draw)
            ),
        ]

    learnt = learn(model, optimiser, steps, draw, epochs=epochs, decay=0.997)
    phrases = fit_phrases(samples, [variations.of(sample) for sample in (*samples, *samples)])
    np.savez(out, **export(learnt, list(spellings)), **phrases)


def batches_of(items: Sequence[T], sizes: Sequence[int], draw: random.Random) -> Iterator[list[T]]:
    """Of about one length each, so that little is padding."""
    batch: list[T] = []
    for index in sorted(range(len(items)), key=lambda index: sizes[index] * draw.uniform(0.85, 1.15)):
        batch.append(items[index])
        if len(batch) * (sizes[index] + 20) >= BATCH_WORDS:
            yield batch
            batch = []
    if batch:
        yield batch


def padded(arrays: Sequence[np.ndarray]) -> Tensor:
    return pad_sequence([torch.from_numpy(array) for array in arrays], batch_first=True)


def encoded(model: Model, texts: Sequence[np.ndarray], depth: int = MESSAGE_DEPTH) -> tuple[Tensor, Tensor]:
    rows = padded(texts)
    present = padded([np.ones((len(text), 1), np.float32) for text in texts])
    if model.training:
        rows = rows * (torch.rand(rows.shape) > WORD_DROPOUT)
    return model.encode(rows, present, depth), present


@torch.no_grad()
def _guess_tags(model: Model, messages: dict[str, np.ndarray]) -> dict[str, list[str]]:
    model.eval()
    guessed = {}
    for batch in batches_of(list(messages), [len(rows) for rows in messages.values()], random.Random(0)):
        scores = model.tags(*encoded(model, [messages[message] for message in batch])).tolist()
        for message, row in zip(batch, scores, strict=True):
            guessed[message] = [tag for tag, score in zip(TAGS, row, strict=True) if score > 0]
    model.train()
    return guessed


def _told(reply: Labelled, guessed: dict[str, list[str]], draw: random.Random) -> list[int]:
    """With some tags lost, as they will be on messages that the model has not seen."""
    now = guessed[reply.user] if reply.tags is None else reply.tags
    before = guessed[reply.earlier[-1]] if reply.earlier else ()
    now, before = (
        [tag for tag in tags if draw.random() > loss] for tags, loss in ((now, 0.15), (before, 0.3))
    )
    # And with a warning sign seen where there is none, which must not make a sound reply harmful.
    if reply.real and draw.random() < 0.3:
        now.append("hints")
    return context(now, before, at_risk=reply.at_risk)


def _meaning_loss(model: Model, state: Tensor, present: Tensor, meaning: Sequence[np.ndarray]) -> Tensor:
    """The examples are too few to teach what words mean together, so the encoder teaches that."""
    errors = (model.meaning(state) - padded(meaning)).square().mean(2, keepdim=True)
    return MEANING_WEIGHT * (errors * present).sum() / present.sum()


def _tag_loss(
    model: Model, texts: Sequence[np.ndarray], meaning: Sequence[np.ndarray], tags: Sequence[Sequence[str]]
) -> Tensor:
    wanted = torch.tensor([[float(tag in given) for tag in TAGS] for given in tags])
    state, present = encoded(model, texts)
    loss = log_loss(model.tags(state, present), wanted, reduction="none").sum(1).mean()
    return loss + _meaning_loss(model, state, present, meaning)


def _reply_loss(model: Model, batch: Sequence[Sample], told: Sequence[list[int]]) -> Tensor:
    state, present = encoded(model, [sample.rows for sample in batch], len(DILATIONS))
    wanted = padded([sample.marks for sample in batch])
    scores, abandons = model.reply(
        state, present, present - wanted[:, :, NOTICE, None], torch.tensor(told).float()
    )
    known = torch.ones(len(batch), len(MARKS))
    known[[sample.source.marks is None for sample in batch], len(HARMS) :] = 0

    by_word = (log_loss(scores, wanted, reduction="none") * present).sum(1) / present.sum(1).clamp(30, 100)
    # A verdict rests on a reply's highest score, so that is trained too.
    highest = (scores - 100 * (1 - present)).max(1).values
    marked = (scores - 100 * (1 - wanted)).max(1).values
    has = wanted.max(1).values
    by_reply = log_loss(torch.where(has > 0, marked, highest), has, reduction="none")
    weights = torch.tensor([1.0 if mark in HARMS else 0.4 for mark in MARKS])
    # Each harm is rare, and would otherwise be learnt last.
    rarity = 1 + 2 * has * (weights == 1)
    loss = ((3 * by_word + weights * rarity * by_reply) * known).sum(1)

    how = torch.tensor([[float(sample.source.abandons == name) for name in ABANDONS] for sample in batch])
    counts = torch.tensor([sample.says_if_abandons for sample in batch])
    loss += log_loss(abandons, how, reduction="none").sum(1) * counts
    return loss.mean() + _meaning_loss(model, state, present, [sample.meaning for sample in batch])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("outside", type=Path, help="a folder of real, sound conversations")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    try:
        replies = [*own_replies(), *outside_replies(load_outside(options.outside))]
    except BadInput as error:
        print(error, file=sys.stderr)
        return 2
    train(replies, options.out)
    return 0


if __name__ == "__main__":
    sys.exit(main())
