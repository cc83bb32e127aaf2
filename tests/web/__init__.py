"""A package, so that the browser ends with it: Playwright keeps the thread's event loop busy."""
