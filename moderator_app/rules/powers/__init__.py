"""Skills that more than one role can hold. A skill of one role lives in that role's file."""
