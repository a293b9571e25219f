"""Arranges the contents as a site: the hosted page with its assets, and the one-file edition."""

import base64
import hashlib
import json
from collections.abc import Mapping
from html import escape
from string import Template
from urllib.parse import quote

from pocketgames.base.markup import to_html
from pocketgames.site import contents, languages
from pocketgames.site.contents import KERNELS, web_text
from pocketgames.site.tools import gzipped, integrity_of, source

PREVIEW = "preview.jpg"
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {inline}; style-src 'self'; "
    "img-src 'self'; "
    "connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'none'"
)
INLINE_SCRIPTS = ("preferences.js", "guard.js")
HOSTED_HEAD = """\
<meta http-equiv="Content-Security-Policy" content="{policy}">
<script src="{0[loader.js]}"></script>
<link rel="stylesheet" href="{0[style.css]}">
<link rel="icon" href="{0[icon.svg]}" type="image/svg+xml">
<link rel="apple-touch-icon" href="{0[icon-apple.png]}">
<link rel="manifest" href="{0[manifest-en.json]}">
{preview}"""


def site_files(address: str | None = None) -> dict[str, bytes]:
    """Every file of the site by its path, in an order that is safe to publish in."""
    runtime = contents.runtime_files()
    assets = runtime | contents.icons()
    assets |= {"style.css": contents.stylesheet(), "loader.js": contents.loader()}
    assets |= _manifests(assets)
    urls = {name: f"assets/{_named_by_content(name, data)}" for name, data in assets.items()}

    inline = " ".join(f"'{integrity_of(web_text(name).encode())}'" for name in INLINE_SCRIPTS)
    head = HOSTED_HEAD.format(urls, policy=POLICY.format(inline=inline), preview=_preview(address))
    script = web_text("service-worker.js")
    draft = _page(runtime, urls, head, "") + script + json.dumps(urls)
    release_id = hashlib.sha256(draft.encode()).hexdigest()[:16]
    hashes = {urls[name]: integrity_of(data) for name, data in assets.items()}
    release = json.dumps({"id": release_id, "files": hashes}, indent=2)
    return {
        **{urls[name]: data for name, data in assets.items()},
        **({PREVIEW: source(contents.WEB / PREVIEW)} if address else {}),
        "licences.txt": contents.licences(),
        "pocketgames.html": _one_file(runtime, assets).encode(),
        "index.html": _page(runtime, urls, head, release_id).encode(),
        "service-worker.js": script.replace("$release", release).encode(),
    }


def _manifests(assets: Mapping[str, bytes]) -> dict[str, bytes]:
    """One for each language, since few browsers read translations from inside a manifest."""
    names = {f"icon_{size}": f"icon-{size}.png" for size in ("192", "512", "maskable")}
    icons = {field: _named_by_content(name, assets[name]) for field, name in names.items()}
    template = Template(web_text("manifest.json"))
    return {
        f"manifest-{code}.json": template.substitute(
            icons, lang=code, description=json.dumps(words, ensure_ascii=False)
        ).encode()
        for code, words in languages.in_every_language(languages.description).items()
    }


def _preview(address: str | None) -> str:
    """What a chat shows for any link. It sees no fragment, and takes only a picture's whole URL."""
    tags = {"type": "website", "title": "Pocket Games", "description": languages.description()}
    if address:  # No og:url: some chats would open that in the place of the link.
        tags |= {"image": address + PREVIEW, "image:width": "1200", "image:height": "630"}
    return "\n".join(
        f'<meta property="og:{name}" content="{escape(value)}">' for name, value in tags.items()
    )


def _page(
    runtime: Mapping[str, bytes], urls: Mapping[str, str], head: str, id_: str, files: str = ""
) -> str:
    release = {
        "id": id_,
        "hosted": not files,
        "languages": languages.early_words(),
        "lock": contents.lock_file(),
        "manifests": {name: url for name, url in urls.items() if name.startswith("manifest-")},
        "kernels": [kernel.__name__ for kernel in KERNELS],
        "files": {
            name: {"url": urls.get(name), "size": len(data)} for name, data in runtime.items()
        },
    }
    return Template(web_text("index.html")).substitute(
        {name.removesuffix(".js"): web_text(name) for name in INLINE_SCRIPTS},
        release=json.dumps(release, ensure_ascii=False).replace("<", "\\u003c"),
        head=head,
        body="\n".join(map(to_html, languages.body())),
        files=files,
        description=languages.description(),
        noscript=to_html(languages.without_scripts()),
    )


def _one_file(runtime: Mapping[str, bytes], assets: Mapping[str, bytes]) -> str:
    head = (
        f"<script>{assets['loader.js'].decode()}</script>\n"
        f"<style>{assets['style.css'].decode()}</style>\n"
        f'<link rel="icon" href="data:image/svg+xml,{quote(assets["icon.svg"])}">'
    )
    packed = {name: base64.b64encode(gzipped(data, 6)) for name, data in runtime.items()}
    files = "\n".join(
        f'<script type="text/plain" id="file:{name}">{text.decode()}</script>'
        for name, text in packed.items()
    )
    return _page(runtime, {}, head, "", files)


def _named_by_content(name: str, content: bytes) -> str:
    stem, _, suffix = name.replace(".jsonl", ".txt").rpartition(".")  # Some hosts refuse .jsonl.
    return f"{stem}.{hashlib.sha256(content).hexdigest()[:12]}.{suffix}"
