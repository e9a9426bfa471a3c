"""Speed and quality beside the peers, against the project's targets. See docs/benchmarks.md."""
