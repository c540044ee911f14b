"""What belongs to no one puzzle: help, language, /forget, and messages with no command."""
