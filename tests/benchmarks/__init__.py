"""The speed and memory targets, measured. Run `python -m tests.benchmarks`; none of this is a test."""
