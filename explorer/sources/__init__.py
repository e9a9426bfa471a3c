"""From whatever the user has to plain text: containers, encodings, documents, tables and the samples."""
