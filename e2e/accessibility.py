"""Audits a page with axe-core."""

import pytest

from e2e.browsers import HURRY, PHONE
from pocketgames.site import tools

AXE = "axe-core@4.14.1"
AXE_INTEGRITY = (
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg"
    "2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ=="
)
AUDIT = """async () => {
    const { violations } = await axe.run({ rules: { "target-size": { enabled: true } } });
    return violations.flatMap(v => v.nodes.map(n => `${v.id}: ${n.failureSummary} ${n.html}`));
}"""
NO_SHARE_SHEET = "delete Navigator.prototype.share"


@pytest.fixture(params=["light", "dark"])
def player(request, visit):
    options = {"color_scheme": request.param, "reduced_motion": "reduce"}
    player = visit(
        PHONE, HURRY + NO_SHARE_SHEET, permissions=["clipboard-read", "clipboard-write"], **options
    )
    player.open()
    return player


def audit(player, seen):
    page = player.sees(seen).page
    if not page.evaluate("'axe' in window"):
        page.evaluate((tools.npm_package(AXE, AXE_INTEGRITY) / "axe.min.js").read_text("utf-8"))
    assert page.evaluate(AUDIT) == [], seen
    return player
