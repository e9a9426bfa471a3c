"""Recognises Python's pickles and NumPy's arrays, as gensim saves its models, by their first bytes alone."""

import re

from explorer.base.errors import LexiscopeError
from explorer.sources.files import File

# Protocols 2 to 5 begin with their number. Protocols 0 and 1 are text, and begin by naming a class or a dictionary.
_PICKLE = re.compile(rb"\x80[\x02-\x05]|ccopy_?reg\r?\n_reconstructor\r?\n|\(?cgensim\.[\w.]+\r?\n|\(dp[01]\r?\n")
_ARRAY = b"\x93NUMPY"


def refuse_pickle(file: File) -> None:
    head = file.head(200)
    if _PICKLE.match(head):
        raise LexiscopeError(
            "“{path}” is a Python pickle, as gensim's save() writes. It isn't opened, since a pickle can run code. "
            "Load it in gensim, export it with {command}, and open that file.",
            path=file.label,
            command='model.wv.save_word2vec_format("vectors.txt")',
        )
    if head.startswith(_ARRAY):
        raise LexiscopeError(
            "“{path}” is a NumPy array without words, such as gensim saves beside a model. Load the model in gensim, "
            "export it with {command}, and open that file. Save any other array as tab-separated text.",
            path=file.label,
            command='model.wv.save_word2vec_format("vectors.txt")',
        )
