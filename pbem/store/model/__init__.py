"""Every stored type. Their names and fields are the storage format, and they do no I/O.

A new field with a default keeps the format; any other change needs a migration.
"""
