"""Turning picks into a decision. A form holds no rule: it offers what the prompt offers."""
