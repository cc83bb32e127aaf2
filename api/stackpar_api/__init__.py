"""The service, with a folder for each feature. `stackpar_api.app.create_app` puts it together."""
