/** A ref that keeps `--shell-top` of the element's parent at the element's height, without drawing the shell again. */
export function publishHeight(element: HTMLDivElement) {
  const observer = new ResizeObserver(() =>
    element.parentElement?.style.setProperty('--shell-top', `${element.offsetHeight}px`),
  );
  observer.observe(element);
  return () => observer.disconnect();
}
