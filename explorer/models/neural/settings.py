"""Settings and presets of the NNLM, the RNNLM and the Transformer."""

from dataclasses import dataclass
from typing import Any

from explorer.base.errors import LexiscopeError
from explorer.base.settings import setting
from explorer.models.task import TrainingSettings
from explorer.text.corpus import Corpus


@dataclass(frozen=True)
class NeuralSettings(TrainingSettings):
    dimensions: int = setting(
        128,
        "Dimensions",
        "The length of each word's vector.",
        raised="Vectors can hold finer distinctions, but they need more text and more time.",
        low=2,
        high=2048,
        fixed=True,
    )
    hidden: int = setting(
        128,
        "Hidden units",
        "The size of the hidden layer.",
        raised="The network can learn more patterns, but it is slower and learns a small text by heart sooner.",
        low=2,
        high=4096,
        fixed=True,
    )
    tied: bool = setting(True, "Tie embeddings", "Use the word vectors as the output weights too.", fixed=True)
    carry: bool = setting(
        True, "Carry context", "Let the context run on from one sentence to the next within a document.", fixed=True
    )
    rare_count: int = setting(
        0,
        "Rare-word class",
        "Words seen fewer times than this share one output. 0 gives every word its own.",
        raised="Training is faster, and more rare words can't be told apart when they are predicted.",
        high=1_000_000,
        when=("tied", (False,)),
        fixed=True,
    )
    optimizer: str = setting(
        "adam",
        "Optimiser",
        "How gradients become updates. SGD's learning rate is per token, as in the papers: about 0.1.",
        choices={"adam": "AdamW", "sgd": "SGD"},
    )
    learning_rate: float = setting(
        0.003,
        "Learning rate",
        "The size of an update. Too high a rate makes training diverge.",
        raised="The loss falls sooner at first, but jumps about more, and may grow without bound.",
        low=1e-6,
        high=1000,
    )
    decay: str = setting(
        "linear",
        "Rate decay",
        "Linear falls to 0 over the run. Halving keeps the rate until an epoch barely improves the "
        "held-out text, then halves it each epoch, and stops when that no longer helps.",
        choices={"linear": "Linear", "halving": "Halving"},
    )
    patience: int = setting(
        3,
        "Patience",
        "Stop after this many epochs without a better held-out perplexity. 0 never stops early. "
        "Either way the best weights are kept.",
        raised="Training goes on for longer after it has stopped improving.",
        high=1000,
        when=("decay", ("linear",)),
    )
    weight_decay: float = setting(
        0.1,
        "Weight decay",
        "Pulls weights and embeddings, but not biases, towards 0.",
        raised="The network learns less by heart. Too much keeps it from learning at all.",
        high=10,
    )
    dropout: float = setting(
        0.0,
        "Dropout",
        "The share of units switched off in training.",
        raised="The network learns less by heart, and needs more epochs.",
        high=0.9,
    )
    clip: float = setting(
        0.5,
        "Gradient limit",
        "The hidden layer's gradient is cut to this length. 0 is no limit.",
        raised="Larger single updates get through, so one odd batch can upset training.",
        high=1000,
    )
    samples: int = setting(
        600,
        "Softmax samples",
        "Train against about this many sampled words instead of all. 0 is the full softmax. "
        "Reported probabilities are always exact.",
        raised="Each update is more exact, and slower.",
        high=1_000_000,
    )
    batch: int = setting(
        32,
        "Batch rows",
        "Stretches of text trained on side by side.",
        raised="Updates are steadier, and there are fewer of them in an epoch.",
        low=1,
        high=4096,
    )
    steps: int = setting(
        32,
        "Steps",
        "Tokens of each row in one update. In an RNNLM, gradients flow back this far through time.",
        raised="An RNNLM can learn links between words that are further apart. An epoch has fewer updates.",
        low=1,
        high=1024,
    )
    centre_vectors: bool = setting(
        False,
        "Centre the vectors",
        "Take away what all word vectors share, and stretch the axes along which they differ most. Neighbours "
        "are then steadier. The plain embeddings stay on offer.",
    )
    cache: int = setting(
        0,
        "Neural cache",
        "Favour the words that followed a similar state within this many tokens, such as 1000. It helps with names "
        "and topics that recur in a long text, and hardly within one sentence. 0 is no cache.",
        raised="Words from further back are favoured too, and scoring is slower.",
        high=10_000,
    )
    precision: str = setting(
        "auto",
        "Precision",
        "Automatic multiplies in 16 bits during training on processors that are built for it, which is "
        "faster. Weights and reported probabilities always have 32.",
        choices={"auto": "Automatic", "full": "32 bits"},
    )
    device: str = setting(
        "auto",
        "Device",
        "Automatic trains on an NVIDIA graphics card where PyTorch can use one.",
        choices={"auto": "Automatic", "cpu": "Processor"},
    )


@dataclass(frozen=True)
class NnlmSettings(NeuralSettings):
    order: int = setting(
        5,
        "Order",
        "The model sees one word fewer than this: order 5 has 4 words of context.",
        raised="The network sees more words, which helps a little up to about five, and is slower.",
        low=2,
        high=16,
        fixed=True,
    )
    direct: bool = setting(
        False,
        "Direct connections",
        "Connect the context's embeddings straight to the output too.",
        when=("tied", (False,)),
        fixed=True,
    )


@dataclass(frozen=True)
class RnnlmSettings(NeuralSettings):
    cell: str = setting(
        "elman",
        "Cell",
        "The recurrent unit. The sigmoid cell is the paper's: its word vectors are its input weights, "
        "so it ignores the dimensions.",
        choices={"sigmoid": "Elman (sigmoid)", "elman": "Elman (tanh)", "gru": "GRU", "lstm": "LSTM"},
        fixed=True,
    )


@dataclass(frozen=True)
class TransformerSettings(NeuralSettings):
    layers: int = setting(
        2,
        "Layers",
        "How many times attention is applied.",
        raised="The model can combine words in more steps, but it needs much more text and time.",
        low=1,
        high=24,
        fixed=True,
    )
    heads: int = setting(
        4,
        "Heads",
        "Each head attends to earlier words in its own way. They share out the dimensions.",
        raised="A word can attend to more things at once, each with fewer dimensions.",
        low=1,
        high=32,
        fixed=True,
    )
    context_words: int = setting(
        32,
        "Context",
        "How many words a head can attend to, with the present one.",
        raised="The model looks further back, and is slower.",
        low=2,
        high=1024,
        fixed=True,
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.dimensions % self.heads:
            raise LexiscopeError(
                "{heads} heads can't share {dimensions} dimensions equally. Change one of the two.",
                heads=self.heads,
                dimensions=self.dimensions,
            )


def _sized(tokens: int, work: float, most_epochs: int) -> dict[str, Any]:
    """Train on about `work` tokens, whatever the text's size. A short text gets smaller batches."""
    epochs = min(work / tokens, most_epochs if tokens > 5_000 else 100)
    if tokens > 300_000:
        batch_size = 32
    elif tokens > 50_000:
        batch_size = 16
    else:
        batch_size = 4
    return {"epochs": max(0.001, float(f"{epochs:.2g}")), "batch": batch_size, "centre_vectors": True}


def _quick(tokens: int, work: float, steps: int) -> dict[str, Any]:
    """Choose quick settings. A long text gets longer batches, since each update goes through all the embeddings."""
    is_long = tokens >= 1e6
    return _sized(tokens, work, 8) | {
        "learning_rate": 0.006 if is_long else 0.005,
        "steps": steps if is_long else 16,
        "dropout": 0.0 if is_long else 0.1,
        "samples": 500,
    }


_PAPER = {"tied": False, "optimizer": "sgd", "decay": "halving", "epochs": 25, "samples": 0, "clip": 0}


def nnlm_preset(name: str, tokens: int) -> dict[str, Any]:
    if name == "paper":
        sizes = {"dimensions": 60, "hidden": 100, "direct": True, "batch": 64, "steps": 6}
        return _PAPER | sizes | {"learning_rate": 0.03, "weight_decay": 1e-5}
    if name == "quick":
        return _quick(tokens, 2.7e6, 32) | {"hidden": 192}
    size, work = (256, 8e6) if name == "balanced" else (400, 12e6)
    return _sized(tokens, work, 20) | {
        "dimensions": size,
        "hidden": size,
        "dropout": 0.25,
        "samples": 800,
        "learning_rate": 0.004,
    }


def rnnlm_preset(name: str, tokens: int) -> dict[str, Any]:
    if name == "paper":
        sizes = {"cell": "sigmoid", "hidden": 200, "dimensions": 200, "batch": 48, "steps": 5}
        rare_count = 5 if tokens > 1e5 else 0
        return _PAPER | sizes | {"learning_rate": 0.1, "weight_decay": 0, "rare_count": rare_count}
    if name == "quick":
        return _quick(tokens, 2.1e6, 24)
    shared = {"dimensions": 256, "hidden": 256, "dropout": 0.25, "samples": 800}
    if name == "balanced":
        return _sized(tokens, 8e6, 20) | shared
    return _sized(tokens, 8e6, 20) | shared | {"cell": "lstm", "learning_rate": 0.008, "dropout": 0.3}


def transformer_preset(name: str, tokens: int) -> dict[str, Any]:
    """Choose a preset. The paper's model is too large for a laptop, so `paper` has only its layers and heads."""
    if name == "quick":
        return _quick(tokens, 1.5e6, 24) | {
            "dimensions": 96,
            "hidden": 160,
            "context_words": 16,
            "learning_rate": 0.008,
        }
    shared = {"samples": 700, "learning_rate": 0.004, "weight_decay": 0.2, "dropout": 0.2 if tokens < 1.5e6 else 0.1}
    if name == "balanced":
        return _sized(tokens, 4e6, 16) | shared | {"hidden": 256}
    sizes = {"dimensions": 192, "hidden": 320, "context_words": 48}
    return _sized(tokens, 6e6, 16) | shared | sizes | ({"layers": 6, "heads": 8} if name == "paper" else {})


def for_items(corpus: Corpus) -> dict[str, Any]:
    """Adapt a preset to items. One basket has nothing to do with the next."""
    return {"carry": not corpus.unordered, "centre_vectors": False}


def memory(corpus: Corpus, settings: NeuralSettings) -> dict[str, float]:
    """Estimate the bytes, by the setting to lower. Each weight has a gradient, AdamW's two moments and a best copy."""
    words = corpus.vocabulary.outcomes
    tokens = settings.batch * settings.steps
    inputs = settings.dimensions * (getattr(settings, "order", 2) - 1)
    gates = {"gru": 3, "lstm": 4}.get(getattr(settings, "cell", ""), 1)
    direct_inputs = inputs if getattr(settings, "direct", False) else 0
    outputs = 0 if settings.tied else settings.hidden + direct_inputs
    layers = getattr(settings, "layers", 0)
    stacked = settings.dimensions * 4 + settings.hidden * 3
    attended = getattr(settings, "heads", 0) * (getattr(settings, "context_words", 0) + settings.steps)
    return {
        "Layers": 4 * layers * (5.0 * settings.dimensions * stacked + 3.0 * tokens * (stacked + attended)),
        "Dimensions": 4 * 5.0 * words * settings.dimensions,
        "Hidden units": 4 * 5.0 * (words * outputs + gates * settings.hidden * (settings.hidden + inputs)),
        "Batch rows": 4 * 3.0 * tokens * (min(settings.samples or words, words) + gates * settings.hidden + inputs),
    }
