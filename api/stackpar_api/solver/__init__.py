"""Searches, run in separate processes so that no move waits behind one."""
