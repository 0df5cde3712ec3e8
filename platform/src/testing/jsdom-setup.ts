import '@testing-library/jest-dom';
import { configure } from '@testing-library/react';

// Generous, since a busy machine is no failure; a passing test never waits this long.
configure({ asyncUtilTimeout: 15_000 });

/** jsdom lays nothing out, so there is never anything to observe. */
class IdleObserver {
  observe() {}
  unobserve() {}
  disconnect() {}
}

/** Answers width queries from `innerWidth`, which a test may set. */
function matchMedia(media: string) {
  const [, bound, size, unit] = /(min|max)-width:\s*([\d.]+)(px|r?em)/.exec(media) ?? [];
  const pixels = Number(size) * (unit === 'px' ? 1 : 16);
  const matches = bound === 'min' ? innerWidth >= pixels : innerWidth <= pixels;
  return Object.assign(new EventTarget(), { media, matches, addListener() {}, removeListener() {} });
}

Object.assign(globalThis, {
  ResizeObserver: IdleObserver,
  IntersectionObserver: IdleObserver,
  matchMedia,
  PointerEvent: MouseEvent,
  scrollTo() {},
});
Object.assign(Element.prototype, { scrollIntoView() {}, scrollTo() {} });
