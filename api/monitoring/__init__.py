"""How the service is doing: health and metrics."""
