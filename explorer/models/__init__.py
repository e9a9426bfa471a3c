"""The five models. Everything above this layer reaches them through `registry`."""
