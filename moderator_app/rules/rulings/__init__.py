"""What the judge decides beside the prompt: fouls, endings and overrulings."""
