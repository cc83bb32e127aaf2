"""The endpoints. Each parses a request, hands it to an action and shapes the answer."""
