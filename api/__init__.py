"""The service. `api.app.create_app` puts it together."""
