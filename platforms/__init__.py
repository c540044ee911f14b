"""The adapters: each turns a platform's events into requests, and delivers the replies."""
