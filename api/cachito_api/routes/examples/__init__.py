"""The requests and replies that the spec shows. A test sends each one."""
