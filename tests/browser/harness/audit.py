"""What every screen must satisfy: axe-core, targets fit for a thumb, and no sideways scroll."""

from functools import cache
from pathlib import Path

from playwright.sync_api import Page

AXE = Path(__file__).parents[3] / "client/node_modules/axe-core/axe.min.js"

SETTLE = """async () => {
  await document.fonts.ready;
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}"""

# Whether a row is half under a sticky bar depends on the scroll, and says nothing of its size. So
# sizes are judged with the bars in their places in the page, which moves nothing else.
VIOLATIONS = """async () => {
  const run = async (options) =>
    (await axe.run({ preload: false, resultTypes: ["violations"], ...options })).violations;
  const violations = await run({ rules: { "target-size": { enabled: false } } });
  const bars = [...document.querySelectorAll("body *")]
    .filter((element) => getComputedStyle(element).position === "sticky");
  for (const bar of bars) bar.style.position = "static";
  violations.push(...await run({ runOnly: { type: "rule", values: ["target-size"] } }));
  for (const bar of bars) bar.style.position = "";
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""

SMALL_TARGETS = """() => [...document.querySelectorAll("button, a, input")]
  .map((control) => [control, (control.closest(".option") ?? control).getBoundingClientRect()])
  .filter(([, { width, height }]) => width && Math.min(width, height) < 43.9)
  .map(([control]) => `under 44 px: ${control.outerHTML}`)"""

SIDEWAYS = "document.documentElement.scrollWidth > document.documentElement.clientWidth"


@cache
def _axe_source() -> str:
    return AXE.read_text(encoding="utf-8")


def faults_of(page: Page) -> list[str]:
    page.evaluate(SETTLE)
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    faults = page.evaluate(VIOLATIONS) + page.evaluate(SMALL_TARGETS)
    if page.evaluate(SIDEWAYS):
        faults.append("The page scrolls sideways.")
    return faults
