# The settings are listed by `make help`.
MEMORY_LIMIT = 256
