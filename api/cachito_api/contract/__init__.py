"""What an operation is: its fields, schemas and records, how a body is read, and problems."""
