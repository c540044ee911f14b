"""The generator of looks, and the training of the screenshot reader's nets on what it draws."""
