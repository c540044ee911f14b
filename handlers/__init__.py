"""The router, the routes, and one folder for each feature. All of it is blind to the platform."""
