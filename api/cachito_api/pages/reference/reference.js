const root = new URL("..", import.meta.url);

const dark = matchMedia("(prefers-color-scheme: dark)");
const followScheme = () => document.documentElement.classList.toggle("dark-mode", dark.matches);
dark.addEventListener("change", followScheme);
followScheme();

try {
  const reply = await fetch(document.getElementById("spec").href);
  if (!reply.ok) throw new Error(`HTTP ${reply.status}`);
  SwaggerUIBundle({
    dom_id: "#reference",
    spec: { ...(await reply.json()), servers: [{ url: root.href.replace(/\/$/, "") }] },
    deepLinking: true,
    tryItOutEnabled: true,
    validatorUrl: null,
  });
  document.getElementById("status").remove();
} catch (error) {
  document.getElementById("status").textContent =
    `The reference could not be loaded (${error.message}). Reload the page to try again.`;
}
