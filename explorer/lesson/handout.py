"""Makes the workspace from which a tour's slides are drawn, so that handing them out doesn't give the text away.

Only the views that are named here go onto a slide. They are drawn from runs whose rare words are masked, and from
what a shared copy keeps of the findings.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from explorer.base.errors import LexiscopeError
from explorer.base.messages import listed, tr
from explorer.explanations.suggestions import example_sentence
from explorer.explanations.walkthrough import example_sentences, suits
from explorer.lesson.exercises import Exercise, make_exercises
from explorer.lesson.reciting import MOST_DRAWN, stands_in, stopped_early, writes_briefly
from explorer.models.registry import READY_MADE
from explorer.questions.shareable import NeutralNames
from explorer.runs.run import Run
from explorer.runs.spaces import DOCUMENT_SPACE, PASSAGE_SPACE
from explorer.runs.tracking import is_about_score
from explorer.spaces.word_lists import WordList
from explorer.text.corpus import Corpus
from explorer.text.shareable import Disclosure, RareWords, fewest_uses, reads_samples
from explorer.workspace.contents import Workspace
from explorer.workspace.shared_words import SharedText
from explorer.workspace.sharing import shared_findings
from explorer.workspace.tours import SLIDE, Step, Tour

# The panels that may go onto a slide, with the fields in which words are typed.
_TYPED = {
    SLIDE: (),
    "map": (),
    "lists": (),
    "axes": ("left", "right", "bottom", "top"),
    "pairs": ("pairs",),
    "neighbours": ("compared",),
    "analogy": ("a", "b", "c", "expected", "sum"),
    "training": ("watched",),
    "sentences": ("text",),
    "counts": ("words",),
    "how": ("sentence", "words"),
    "questions": (),
    "compare": (),
}
_SENTENCE = {"sentences": "text", "counts": "words", "how": "sentence"}  # the field that holds one
_WITH_A_SELECTED_WORD = "map", "lists", "axes", "neighbours", "training"
_WITHOUT_A_SENTENCE = "one-hot", "cooccurrence", "growth", "cost", "negatives", "subsampling"  # in How it works
_SHORTEST_QUOTATION = 3  # tokens


@dataclass(frozen=True)
class Handout:
    workspace: Workspace  # whose tour is the steps that get a slide
    disclosure: Disclosure
    public: bool = False

    @property
    def _runs(self) -> list[Run]:
        """List the runs that the steps show, in their order."""
        runs = {run.id: run for run in self.workspace.runs}
        return [runs[step.run] for step in self.workspace.tour if step.run in runs]

    @property
    def mapped_run(self) -> Run | None:
        """Choose the run for a web page's map: at best one of a text, whose map a step shows."""
        on_map = {step.run for step in self.workspace.tour if {"map", "neighbours"} & set(step.tabs)}
        runs = (run for run in self._runs if run.vector_kinds and not run.corpus.is_of_points)
        return min(runs, key=lambda run: (not run.corpus.tokens, run.id not in on_map, not run.maps), default=None)

    @property
    def exercises(self) -> list[Exercise]:
        corpus = next((run.corpus for run in self._runs if run.corpus.tokens), None)
        return make_exercises(corpus, public=self.public) if corpus else []

    def for_page(self) -> "Handout":
        """Add to the disclosure what a web page has beyond the slides."""
        goes = list(self.disclosure.goes)
        if run := self.mapped_run:
            template = (
                "A map of the words of “{run}”, with their counts and nearest neighbours"
                if self.public
                else "A map of the common words of “{run}”, with their nearest neighbours"
            )
            goes.append(tr(template, run=run.name))
        if self.exercises:
            goes.append(tr("Exercises, with the counts of a few common words and of their pairs"))
        return replace(self, disclosure=replace(self.disclosure, goes=tuple(goes)))


def make_handout(workspace: Workspace, steps: Tour, *, public: bool = False, noun: str = "") -> Handout:
    """Reduce a tour to what may be handed out. One of the built-in samples goes whole, as does a `public` one.

    A file is renamed to the `noun` and a number. By default that is "Text" in the user's language.
    """
    if public or _is_of_samples(workspace):
        goes = tr("All {count} steps as they are presented, with any passages, names and filters", count=len(steps))
        return Handout(replace(workspace, tour=steps), Disclosure((goes,), (tr("The speaker's notes"),)), public=True)

    corpora = {corpus.fingerprint: corpus for corpus in _own_corpora(workspace)}
    private = {key: RareWords(corpus) for key, corpus in corpora.items() if not reads_samples(corpus.arguments)}
    rare = list(private.values())
    runs = {run.id: run for run in workspace.runs}
    names = NeutralNames()
    texts = [SharedText(corpus, names.of(corpus.name, noun or tr("Text"))) for corpus in corpora.values()]
    findings = shared_findings(workspace.findings, texts, names)
    results = {finding.id for finding in findings}
    shown = {number: _shown(step, runs, results, rare) for number, step in enumerate(steps, 1)}
    kept = [step for step in shown.values() if step]
    if not kept:
        raise LexiscopeError(
            "Every step of this tour shows passages of the text or rare words. Add other steps, or say that the "
            "text is public, which on the command line is --public."
        )
    revealed = _reveal_typed(kept, rare)
    masked = {key: words.masked_corpus(names.of(words.corpus.name)) for key, words in private.items()}
    drawn = Workspace(
        [_masked_run(run, masked.get(run.corpus.fingerprint), rare, names) for run in workspace.runs],
        [_masked_list(each, rare) for each in workspace.lists],
        findings,
        tuple(_masked_step(step, rare, names) for step in kept),
    )
    left_out = [number for number, step in shown.items() if not step]
    return Handout(drawn, Disclosure(_goes(drawn, revealed), _stays(left_out, rare)))


def _own_corpora(workspace: Workspace) -> list[Corpus]:
    """List the corpora, but not the word lists of ready-made vectors, which are public."""
    ready_made = {run.corpus.fingerprint for run in workspace.runs if run.entry is READY_MADE}
    return [corpus for corpus in workspace.corpora if corpus.tokens or corpus.fingerprint not in ready_made]


def _is_of_samples(workspace: Workspace) -> bool:
    texts = [text for finding in workspace.findings if finding.provenance for text in finding.provenance.texts]
    arguments = [corpus.arguments for corpus in _own_corpora(workspace)] + [text.arguments for text in texts]
    return bool(arguments) and all(map(reads_samples, arguments))


def _shown(step: Step, runs: Mapping[str, Run], results: Collection[str], rare: Sequence[RareWords]) -> Step | None:
    """Reduce a step to what its slide shows, with its sentence spelled out. None means that it stays behind."""
    if step.is_slide:
        return replace(step, run="", word="", tabs=(SLIDE,), panels={SLIDE: {}}, notes="")
    if rare and step.panels.get("map", {}).get("points") in (DOCUMENT_SPACE, PASSAGE_SPACE):
        return None  # their labels and topics quote the text
    lead = step.tabs[0] if step.tabs else ""
    state = dict(step.panels.get(lead, {}))
    may_recite = _writes(lead, state) and not writes_briefly(state)
    if lead not in _TYPED or may_recite or (_shows_a_finding(lead, state) and state.get("finding") not in results):
        return None
    if lead == "how":
        state.pop("sentence" if state.get("page") in _WITHOUT_A_SENTENCE else "words", None)
    if lead in _SENTENCE and not (lead == "how" and state.get("page") in _WITHOUT_A_SENTENCE):
        if (run := runs.get(step.run)) is None:
            return None
        typed = state.get(_SENTENCE[lead], "")
        sentence = state[_SENTENCE[lead]] = _sentence_in_view(typed, lead, run)
        is_example = sentence != typed
        if any(words.types_in(sentence) and (is_example or _quotes_rare_words(sentence, words)) for words in rare):
            return None
    if rare and _writes(lead, state):
        state = stopped_early(state, [runs[key] for key in (step.run, state.get("beside", "")) if key in runs], rare)
    panels = {"map": step.panels.get("map", {}), lead: state}
    is_rare = any(words.types_in(step.word) for words in rare)
    word = "" if is_rare and lead not in _WITH_A_SELECTED_WORD else step.word
    return replace(step, word=word, tabs=(lead,), panels=panels, notes="")


def _writes(panel: str, state: Mapping[str, str]) -> bool:
    return panel == "sentences" and "write" in (state.get("page"), state.get("view"))


def _shows_a_finding(panel: str, state: Mapping[str, str]) -> bool:
    if panel == "compare":
        return state.get("page", "runs") not in ("runs", "evaluate")
    return panel == "questions" or (panel == "axes" and state.get("words") in ("groups", "sets"))


def _sentence_in_view(typed: str, panel: str, run: Run) -> str:
    """Return the sentence that a panel shows: the typed one, or an example if that is empty or doesn't suit."""
    corpus = run.corpus
    if panel != "how":
        return typed if typed.strip() else example_sentence(corpus)
    tokens = next(iter(corpus.vocabulary.sentences(typed)), [])
    is_kept = typed.strip() and suits(run.trained, corpus.vocabulary, tokens)
    return typed if is_kept else next(iter(example_sentences(corpus)), typed)


def _quotes_rare_words(typed: str, rare: RareWords) -> bool:
    """Tell whether a typed sentence has a rare word, and stands in the text word for word."""
    vocabulary = rare.corpus.vocabulary
    for tokens in (sentence for line in typed.splitlines() for sentence in vocabulary.sentences(line)):
        types = [vocabulary.type_index.get(token, -1) for token in tokens]
        if len(types) >= _SHORTEST_QUOTATION and rare.is_rare[types].any() and stands_in(rare.corpus, tokens):
            return True
    return False


def _reveal_typed(steps: Sequence[Step], rare: Sequence[RareWords]) -> list[str]:
    """Unmask the rare words that the steps ask about, and return them."""
    typed = {step.word for step in steps}
    for step in steps:
        lead = step.tabs[0]
        typed.update(step.panels[lead].get(field, "") for field in _TYPED[lead])
    revealed: set[str] = set()
    for words in rare:
        types = {number for text in typed for number in words.types_in(text)}
        words.reveal(types)
        revealed.update(words.corpus.vocabulary.titled.types[number] for number in types)
    return sorted(revealed)


def _masked_run(run: Run, corpus: Corpus | None, rare: Sequence[RareWords], names: NeutralNames) -> Run:
    """Copy a run without its notes, a private text's topics, and the bracket after a score, which may name a file."""
    curves = {name.partition(" (")[0] if is_about_score(name) else name: points for name, points in run.curves.items()}
    maps = {key: each.with_names_changed(partial(_masked_name, rare=rare)) for key, each in run.maps.items()}
    run = replace(run, name=names.within(run.name), curves=curves, maps=maps, notes=())
    if corpus is None:
        return run
    trained = run.entry.code.restore(run.trained.arrays(), corpus, run.options)
    return replace(run, corpus=corpus, trained=trained, topics={})


def _masked_name(name: str, rare: Sequence[RareWords]) -> str:
    for words in rare:
        name = words.masked_name(name)
    return name


def _masked_list(word_list: WordList, rare: Sequence[RareWords]) -> WordList:
    kept = (word for word in word_list.words if not any(words.types_in(word) for words in rare))
    return WordList(_masked_name(word_list.name, rare), tuple(kept))


def _masked_text(text: str, rare: Sequence[RareWords], names: NeutralNames) -> str:
    for words in rare:
        name = words.corpus.name
        text = text.replace(f"{name}”", f"{names.of(name)}”")  # a lesson quotes it, also within a run's name
        text = words.masked_quotes(text)
    return text


def _masked_step(step: Step, rare: Sequence[RareWords], names: NeutralNames) -> Step:
    masked = partial(_masked_text, rare=rare, names=names)
    panels = {name: dict(state) for name, state in step.panels.items()}
    for state in panels.values():
        for field in {"name", "list"} & state.keys():
            state[field] = _masked_name(state[field], rare)
        if "anchor" in state:  # the word to which the map's view is tied
            for words in rare:
                state["anchor"] = words.spelling(state["anchor"])
    return replace(
        step, caption=masked(step.caption), chapter=masked(step.chapter), formula=masked(step.formula), panels=panels
    )


def _sentence_of(step: Step) -> str:
    lead = step.tabs[0]
    return step.panels[lead].get(_SENTENCE[lead], "") if lead in _SENTENCE else ""


def _goes(drawn: Workspace, revealed: Sequence[str]) -> tuple[str, ...]:
    goes = [
        tr("{count} slides, with their titles and captions", count=len(drawn.tour)),
        tr("The common words that the slides show, with their counts, probabilities and neighbours"),
    ]
    if any(
        step.tabs[0] == "compare" or _shows_a_finding(step.tabs[0], step.panels.get(step.tabs[0], {}))
        for step in drawn.tour
    ):
        goes.append(tr("Saved results, as a copy without the text has them"))
    if any(_writes(step.tabs[0], step.panels[step.tabs[0]]) for step in drawn.tour):
        goes.append(tr("Up to {count} words that a model writes in a step", count=MOST_DRAWN))
    if regions := [name for run in drawn.runs for each in run.maps.values() for name in each.names.values()]:
        goes.append(tr("The names that you gave to regions: {names}", names=listed(regions, len(regions))))
    if any(step.formula or step.picture for step in drawn.tour):
        goes.append(tr("The steps' formulas and pictures"))
    if revealed:
        goes.append(tr("Rare words that a step asks about: {words}", words=listed(revealed, len(revealed))))
    lines = (line.strip() for step in drawn.tour for line in _sentence_of(step).splitlines())
    goes += [tr("The sentence “{sentence}”", sentence=line) for line in dict.fromkeys(lines) if line]
    return tuple(goes)


def _stays(left_out: Sequence[int], rare: Sequence[RareWords]) -> tuple[str, ...]:
    stays = [tr("The text, the names of files, the filters and the speaker's notes")]
    if least := [fewest_uses(words.corpus) for words in rare if words.is_rare.any()]:
        template = "Other words that occur fewer than {least} times or in fewer than three passages, which are masked"
        stays.append(tr(template, least=min(least)))
    if left_out:
        template = "The steps that show passages, generated text or only rare words: {numbers}"
        stays.append(tr(template, numbers=listed([str(number) for number in left_out], len(left_out))))
    return tuple(stays)
