"""The Text tab: questions about the text and its groups of documents, and how it was split."""
