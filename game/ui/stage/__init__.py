"""The stage: fighters as figures, and events as motions. It holds no rule and throws no dice."""
