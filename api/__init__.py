"""The service, with a folder for each feature. `api.app.create_app` puts it together."""
