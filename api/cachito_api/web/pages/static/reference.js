const root = new URL("..", import.meta.url);
const spec = await (await fetch(new URL("openapi.json", root))).json();

SwaggerUIBundle({
  dom_id: "#reference",
  spec: { ...spec, servers: [{ url: root.href.replace(/\/$/, "") }] },
  deepLinking: true,
  tryItOutEnabled: true,
  validatorUrl: null,
});
