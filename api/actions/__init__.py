"""The use cases, as plain functions of a transaction.

An action may be run again if its transaction is rolled back, so it has no other effects. It should
refuse before it writes, since a refusal after a write costs a rollback.
"""
