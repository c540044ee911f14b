"""What a running bot needs besides its commands: settings, workers, limits, logs, health."""
