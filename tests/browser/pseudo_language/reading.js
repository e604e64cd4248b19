// What the page shows or speaks, and which of its text is cut off. Evaluated in the page.
() => {
  const SPOKEN = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt"];
  // A row that is swiped, and the start of a line that a tap opens.
  const MEANT_TO_RUN_ON = ".chips, .chat-bar .latest, .roster .standing, .roster strong, .leader b";
  const SLACK = 1.5;
  const texts = [document.title, ...(window.spoken ?? [])];
  const wholes = [];
  const classes = new Set();
  const clipped = [];

  const describe = (element) => [element.localName, ...element.classList].join(".");
  const isPainted = (style) =>
    style.backgroundColor !== "rgba(0, 0, 0, 0)" || parseFloat(style.borderRightWidth) > 0;

  /** How the first box around a line of text fails to hold it, if one does. */
  function cutBy(line, element) {
    // A font's box is taller than its letters.
    const leading = line.height / 4;
    let scrolls = false;
    let escaping = false;
    for (let box = element; box; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (["inline", "contents"].includes(style.display)) continue;
      if (escaping && style.position === "static") continue;
      const { left, right, top, bottom, width } = box.getBoundingClientRect();
      const forScreenReaders = style.opacity === "0" || (width <= 1 && style.position === "absolute");
      if (forScreenReaders || box.matches(MEANT_TO_RUN_ON)) return;
      const wide = line.left < left - SLACK || line.right > right + SLACK;
      const tall = !scrolls && (line.top + leading < top || line.bottom - leading > bottom);
      const hides = (overflow) => ["hidden", "clip"].includes(overflow);
      if (wide && style.overflowX !== "visible") return `is cut at the side by ${describe(box)}`;
      if (tall && hides(style.overflowY)) return `is cut short by ${describe(box)}`;
      scrolls ||= ["auto", "scroll"].includes(style.overflowY);
      const holds = !escaping && (box.matches("button, .button") || isPainted(style));
      if (holds && (wide || (tall && !scrolls && box.matches("body *")))) {
        return `sticks out of ${describe(box)}`;
      }
      if (style.position === "fixed") break;
      escaping = style.position === "absolute";
    }
    if (line.left < -SLACK || line.right > innerWidth + SLACK) return "runs off the screen";
  }

  function fitsInField(text, field) {
    const style = getComputedStyle(field);
    const type = field.matches("input") ? getComputedStyle(field, "::placeholder") : style;
    const pen = document.createElement("canvas").getContext("2d");
    pen.font = `${type.fontWeight} ${type.fontSize} ${type.fontFamily}`;
    const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    return pen.measureText(text).width <= room + SLACK;
  }

  for (const element of document.querySelectorAll("body *")) {
    if (!(element.closest("select") ?? element).checkVisibility({ visibilityProperty: true })) {
      continue;
    }
    element.classList.forEach((name) => classes.add(name));
    texts.push(...SPOKEN.map((name) => element.getAttribute(name)));
    if (element.matches("optgroup")) texts.push(element.label);
    for (const part of ["::before", "::after"]) {
      texts.push(getComputedStyle(element, part).content.match(/^"(.*?)"/)?.[1]);
    }
    const inField = element.matches("select")
      ? element.selectedOptions[0]?.text
      : element.matches("input:placeholder-shown") && element.placeholder;
    if (inField && !fitsInField(inField, element)) {
      clipped.push(`"${inField}" is cut by ${describe(element)}`);
    }
    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
      // What is marked as being in another language, such as a card's English name.
      if (!element.closest("body [lang]")) texts.push(node.data);
      wholes.push(element.textContent);
      const range = document.createRange();
      range.selectNodeContents(node);
      const cut = [...range.getClientRects()].map((line) => cutBy(line, element)).find(Boolean);
      if (cut) clipped.push(`"${node.data}" ${cut}`);
    }
  }
  return { texts: texts.filter(Boolean), wholes, classes: [...classes], clipped };
}
