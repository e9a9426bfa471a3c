"""The numbers inside a model, laid out for a learner."""
