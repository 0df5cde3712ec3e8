/**
 * The oldest browsers that work. The build's syntax, the linter's rules and the message for an older browser all follow
 * from this. It is JavaScript so that ESLint's configuration can import it.
 */
export const OLDEST_BROWSERS = { Chrome: '111', Edge: '111', Firefox: '128', Safari: '16.0', iOS: '16.0' };

/** An expression, in syntax that any browser reads, for the newest features that the pages need of those browsers. */
export const BROWSER_IS_NEW_ENOUGH =
  'Boolean([].toSorted && window.Intl && Intl.Segmenter && window.AbortSignal && AbortSignal.timeout)';
