"""What an operation is: its fields, schemas and models, how a body is read, and problems."""
