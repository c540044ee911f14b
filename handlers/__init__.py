"""The commands, blind to the platform, and the adapters that connect them to one."""
