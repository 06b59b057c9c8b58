"""What a game is made of: its state, facts, decisions, prompts, boards and roles."""
