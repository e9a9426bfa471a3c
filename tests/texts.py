"""Small texts with a known structure, generated for the tests."""

import random

TOPICS = {
    "animals": (
        "cat dog horse sheep goat mouse rabbit fox".split(),
        "eats chases bites sniffs".split(),
        "barn field".split(),
    ),
    "vehicles": (
        "car bus train truck tram van taxi bike".split(),
        "passes hits tows follows".split(),
        "road city".split(),
    ),
    "people": (
        "king queen baker farmer doctor judge poet clerk".split(),
        "greets pays thanks visits".split(),
        "hall court".split(),
    ),
}
ANIMALS = set(TOPICS["animals"][0])
THREE_SENTENCES = "I am Sam\nSam I am\nI do not like green eggs and ham\n"


def topic_text(sentences=1500, seed=0):
    """A sentence keeps to one topic, so a model that learns anything puts a topic's words together."""
    pick = random.Random(seed).choice
    lines = []
    for _ in range(sentences):
        nouns, verbs, places = TOPICS[pick(list(TOPICS))]
        lines.append(f"The {pick(nouns)} {pick(verbs)} a {pick(nouns)} in the {pick(places)}.")
    return "\n".join(lines) + "\n"


def zipf_text(sentences=400, words=120, seed=0):
    """Has rare n-grams of every order, which smoothings need to estimate their discounts."""
    generator = random.Random(seed)
    vocabulary, weights = [f"w{n}" for n in range(words)], [1 / (n + 1) ** 1.3 for n in range(words)]
    return "".join(
        " ".join(generator.choices(vocabulary, weights, k=generator.randint(1, 9))) + "\n" for _ in range(sentences)
    )
