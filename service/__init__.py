"""Running the bot: settings, start-up, serving, health, logs and `snakeline check`."""
