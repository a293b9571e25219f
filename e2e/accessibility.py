"""Audits a page with axe-core."""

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


def audit(player, seen):
    """Wait for the text, then check that axe-core finds no fault in the page."""
    page = player.sees(seen).page
    if not page.evaluate("'axe' in window"):
        page.evaluate((tools.npm_package(AXE, AXE_INTEGRITY) / "axe.min.js").read_text("utf-8"))
    assert page.evaluate(AUDIT) == [], seen
    return player
