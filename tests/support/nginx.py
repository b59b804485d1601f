"""Running nginx from a folder of its own."""


def nginx_command(folder, site):
    """`site` is what would be in a file under conf.d."""
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{ worker_connections 900; }}"
        f"http {{ access_log off; {temporary} {site} }}"
    )
    return ["nginx", "-e", folder / "error.log", "-c", folder / "nginx.conf"]
