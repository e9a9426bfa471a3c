"""From word vectors to a map: the neighbour graph, a live layout, umap-learn and regions."""
