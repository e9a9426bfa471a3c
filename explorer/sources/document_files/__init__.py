"""The running text of each kind of document: HTML, Markdown, XML, Word, PDF, EPUB and subtitles."""
