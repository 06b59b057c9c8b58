"""The night: the deal, each step, settling it, and dawn."""
