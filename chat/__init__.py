"""What every handler works with: request and reply, context, button data, wording, workers."""
