"""What routes share: dependencies, middleware, errors and the OpenAPI document."""
