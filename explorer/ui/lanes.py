"""The lanes that several jobs share. A lane is a thread that takes its jobs in order.

A panel's question isn't listed here: each has a thread of its own, so that a slow one holds up no other.
"""

from enum import StrEnum


class Lane(StrEnum):
    TRAINING = "training"  # runs and studies, one at a time, since each uses every core
    SCORING = "scoring"  # evaluations
    COUNTING = "counting"  # trends and keywords, which needn't wait for a training
    TEXT = "text"  # reading and splitting the corpus
    IDENTIFYING = "identifying"  # telling what kind of file is being opened
    READING = "reading"  # workspaces, imported models and recovered work
    WRITING = "writing"  # saves and exports
    AUTOSAVE = "autosave"
    MAP = "map"  # a run's vectors, then their map, then its replay
