import { useLayoutEffect, useState } from "preact/hooks";

const ROOMY_FROM_LINES = 34;

/** In lines of text, which no media query counts when only the page's text is enlarged. */
const isCramped = () =>
  innerHeight / parseFloat(getComputedStyle(document.documentElement).fontSize) < ROOMY_FROM_LINES;

/** Whether a short screen or large text leaves room only for the clock, the names and the next thing. */
export function useCramped(): boolean {
  const [cramped, setCramped] = useState(isCramped);
  useLayoutEffect(() => {
    const measure = () => setCramped(isCramped());
    // The prompt grows with the text.
    const watching = new ResizeObserver(measure);
    watching.observe(document.querySelector(".thumb-zone")!);
    addEventListener("resize", measure);
    return () => {
      watching.disconnect();
      removeEventListener("resize", measure);
    };
  }, []);
  return cramped;
}
