"""The operations on Flask: their views and spec, CORS, caching, telemetry and the pages."""
