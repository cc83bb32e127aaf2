"""What surrounds every route: guards, headers, bodies, errors and the OpenAPI document."""
