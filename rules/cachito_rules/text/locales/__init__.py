"""A catalogue of sentences and typed words for each language."""
