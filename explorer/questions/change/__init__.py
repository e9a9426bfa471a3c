"""How the use of words differs between groups of documents."""
