import { useLayoutEffect, useState } from "preact/hooks";

const SIDE_BY_SIDE_FROM_PX = 900;
const CRAMPED_BELOW_PX = 480;

const measure = () => ({
  wide: innerWidth >= SIDE_BY_SIDE_FROM_PX,
  cramped: (visualViewport ? visualViewport.height * visualViewport.scale : innerHeight) <
    CRAMPED_BELOW_PX,
});

/** An on-screen keyboard covers the page without resizing it, so the styles are told what is left. */
function publishVisibleArea() {
  const { style } = document.documentElement;
  const unzoomed = visualViewport && visualViewport.scale < 1.01 ? visualViewport : undefined;
  style.setProperty("--visible-top", `${unzoomed?.offsetTop ?? 0}px`);
  style.setProperty("--visible-height", unzoomed ? `${unzoomed.height}px` : "100%");
}

export function useViewport() {
  const [space, setSpace] = useState(measure);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    function follow() {
      publishVisibleArea();
      setSpace(measure());
    }
    follow();
    addEventListener("resize", follow, options);
    visualViewport?.addEventListener("resize", follow, options);
    visualViewport?.addEventListener("scroll", publishVisibleArea, options);
    return () => listening.abort();
  }, []);
  return space;
}
