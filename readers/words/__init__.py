"""Words: a table for each language turns them into tokens, and one grammar reads the tokens."""
