import { useLayoutEffect, useRef } from "preact/hooks";

const SMALLEST_PX = 13;
const STEPS = 7;
/** What the display gives up for its names, in turn. The styles say what each one means. */
const SQUEEZES = ["", "tight", "tight clipped"];

/** Gives the boxes marked `fitted` the largest type, up to their own, in which all of them fit. */
function fit(holder: HTMLElement) {
  const boxes = [...holder.querySelectorAll<HTMLElement>(".fitted")];
  const display = holder.closest<HTMLElement>(".display");
  if (!boxes.length || !display) return;
  function fitsAt(size: string) {
    // An older Chrome keeps the scroll bar from a size too large, and the names wrap around it.
    for (const box of boxes) Object.assign(box.style, { fontSize: size, overflowY: "hidden" });
    const fits = boxes.every((box) => box.scrollHeight <= box.clientHeight);
    for (const box of boxes) box.style.overflowY = "";
    return fits;
  }
  for (const squeeze of SQUEEZES) {
    display.dataset.squeeze = squeeze;
    if (fitsAt(`${SMALLEST_PX}px`)) break;
  }
  // Larger type would only clip more.
  if (display.dataset.squeeze?.includes("clipped") || fitsAt("")) return;
  let [small, large] = [SMALLEST_PX, parseFloat(getComputedStyle(boxes[0]).fontSize)];
  for (let step = 0; step < STEPS; step++) {
    const size = (small + large) / 2;
    if (fitsAt(`${size}px`)) small = size;
    else large = size;
  }
  fitsAt(`${small}px`);
}

/** Nobody scrolls a television. Fits again after each render, and when its space changes. */
export function useFitting() {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => fit(holder.current!));
  useLayoutEffect(() => {
    const element = holder.current!;
    // Fitting can resize the holder, which an observer may not do in its own frame.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => fit(element)));
    for (const box of [element, ...element.querySelectorAll(".fitted")]) observer.observe(box);
    document.fonts.ready.then(() => fit(element));
    return () => observer.disconnect();
  }, []);
  return holder;
}
