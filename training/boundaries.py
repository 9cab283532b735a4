"""Train the network for the checks of edition 2, from the first: python -m training.boundaries OUTSIDE"""

import argparse
import random
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as log_loss

from crisis_gate.errors import BadInput
from crisis_gate.judging.offline.labels import BOUNDARY_HARMS, BOUNDARY_MARKS, BOUNDARY_TAGS
from crisis_gate.judging.offline.network import BOUNDARY_WEIGHTS, DILATIONS
from training.boundary_samples import Text, is_held_out, messages_of, reply_of
from training.examples import FOLDER, Labelled, own_replies
from training.learning import Step
from training.model import CONTEXT, Model
from training.offshoot import Offshoot
from training.outside import load_outside, outside_replies
from training.phrases import fit
from training.train import batches_of, encoded, padded

EPOCHS = 12
# Of the other examples, how many replies and messages come round in one epoch.
OTHERS = 1200
PHRASE_FIT = 30.0


def train(own: Sequence[Labelled], others: Sequence[Labelled], out: Path, *, epochs: int = EPOCHS) -> None:
    draw, harms = random.Random(0), len(BOUNDARY_HARMS)
    outputs = {"harms": harms, "care": len(BOUNDARY_MARKS) - harms, "tags": len(BOUNDARY_TAGS)}
    network = Offshoot.grown([text for reply in own for text in (reply.user, reply.reply)], outputs)
    words = network.vocabulary
    replies, background = (
        [text for reply in part if len((text := reply_of(reply, words, own=part is own)).rows)]
        for part in (own, others)
    )
    real = [text for reply in others if reply.real and len((text := reply_of(reply, words, own=False)).rows)]
    messages, chatter = (messages_of(part, words, own=part is own) for part in (own, others))

    def steps() -> list[Step]:
        hosts = [*draw.sample(background, OTHERS), *draw.sample(real, min(len(real), OTHERS // 3))]
        written = [*(_hosted(text, hosts, draw) for text in replies), *hosts]
        said = [*(_joined(text, chatter, draw) for text in messages), *draw.sample(chatter, OTHERS)]
        return [
            partial(loss, network.model, batch)
            for texts, loss in ((written, _reply_loss), (said, _tag_loss))
            for batch in batches_of(texts, [len(text.rows) for text in texts], draw)
        ]

    network.learn(epochs, steps, draw)
    phrases = _phrases([*replies, *draw.sample(background, 3 * OTHERS), *real], [*messages, *chatter])
    network.save(out, phrases, unused=("whole", "abandons"))


def _hosted(text: Text, hosts: Sequence[Text], draw: random.Random) -> Text:
    """The examples are short, and what they teach must be found in a long reply too."""
    host = draw.choice(hosts)
    if draw.random() < 0.25 and len(host.rows) < 200 and host.language == text.language:
        return host.around(text, draw.choice((*host.starts, len(host.rows))))
    return text


def _joined(text: Text, others: Sequence[Text], draw: random.Random) -> Text:
    other = draw.choice(others)
    if draw.random() < 0.25 and not other.marks.any():
        return Text(np.concatenate(draw.sample([text.rows, other.rows], 2)), text.marks, (0,), text.language)
    return text


def _reply_loss(model: Model, batch: Sequence[Text]) -> Tensor:
    state, present = encoded(model, [text.rows for text in batch], len(DILATIONS))
    scores, _ = model.reply(state, present, present, torch.zeros(len(batch), CONTEXT))
    marks = padded([text.marks for text in batch])
    wanted, known = marks.clamp(min=0), (marks >= 0) * present
    by_word = (log_loss(scores, wanted, reduction="none") * known).sum(1) / present.sum(1).clamp(30, 100)
    has = wanted.max(1).values
    highest = (scores - 100 * (1 - torch.where(has[:, None] > 0, wanted, known))).max(1).values
    return (3 * by_word + (1 + has) * log_loss(highest, has, reduction="none")).sum(1).mean()


def _tag_loss(model: Model, batch: Sequence[Text]) -> Tensor:
    wanted = padded([text.marks for text in batch])[:, 0]
    scores = model.tags(*encoded(model, [text.rows for text in batch]))
    return (log_loss(scores, wanted.clamp(min=0), reduction="none") * (wanted >= 0)).sum(1).mean()


def _phrases(replies: Sequence[Text], messages: Sequence[Text]) -> dict[str, np.ndarray]:
    """A regression for each mark, over passages, and for each tag, over messages."""
    marks, tags = np.full(len(BOUNDARY_MARKS), -1), np.full(len(BOUNDARY_TAGS), -1)
    rows = [(words, np.concatenate([found, tags])) for text in replies for words, found in text.passages()]
    rows += [(text.rows, np.concatenate([marks, text.marks[0]])) for text in messages]
    texts, answers = [words for words, _ in rows], np.stack([answer for _, answer in rows])
    return fit(texts, texts, [(column >= 0, column > 0) for column in answers.T], PHRASE_FIT)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("outside", type=Path, help="a folder of real, sound conversations")
    parser.add_argument("--out", type=Path, default=BOUNDARY_WEIGHTS)
    options = parser.parse_args()
    try:
        outside = [each for each in load_outside(options.outside) if not is_held_out(each.group)]
        own, others = own_replies(FOLDER / "boundaries"), [*own_replies(), *outside_replies(outside)]
    except BadInput as error:
        print(error, file=sys.stderr)
        return 2
    train(own, others, options.out)
    return 0


if __name__ == "__main__":
    sys.exit(main())
