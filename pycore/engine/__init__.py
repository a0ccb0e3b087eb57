"""Steps, prompts, state and history. It runs rules, and knows none."""
