"""A text with planted secrets, for the tests of what is handed out."""

import explorer
from tests.conftest import SMALL
from tests.texts import topic_text

SENTENCE = "zebulon embezzled quixotic vouchers"  # each of its words occurs twice
SIGNATURE = "Write to Marchbanks today."  # frequent, but always the same passage
FILE, FILTER = "nightjar-inquiry.csv", "larkspur"
SECRETS = [*SENTENCE.split(), "marchbanks", "nightjar", FILTER]


def secrets_in(text):
    """A word is found even if a label has cut it short."""
    return [secret for secret in SECRETS if secret[:6] in text.lower()]


def private_corpus(folder):
    rows = ["year,ward,text"]
    for year in range(1900, 1930):
        planted = f"{SENTENCE}." if year in (1903, 1904) else ""
        text = topic_text(30, year).replace("\n", " ")
        rows.append(f"{year},{FILTER if year % 5 else 'other'},{planted} {text} {SIGNATURE}")
    path = folder / FILE
    path.write_text("\n".join(rows))
    return explorer.load_corpus(path, min_count=1, holdout=0)


def private_runs(private):
    skipgram = explorer.train(private, "skipgram", **SMALL["skipgram"])
    skipgram.name = f"Skip-gram, {FILE}"  # as it is named beside a run on another text
    explorer.make_map(skipgram, layout="live", words=0, min_count=0)
    return skipgram, explorer.train(private, "ngram")
