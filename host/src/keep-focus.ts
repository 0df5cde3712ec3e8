/** Marks an element that holds the focus only because a control has lost it. */
export const STAND_IN = 'data-focus-stand-in';

const LAYER = '[role=dialog], [role=alertdialog], [role=menu], [data-scope=toast][data-part=root]';
const LIST = 'tbody, ul, ol, [role=list]';

/** A page, or a dialog that closes, has this long to place the focus itself. */
const GRACE_MS = 100;

interface Place {
  control: HTMLElement;
  layer: Element | null;
  /** What was around the control, from the inside out, each with the position of the child that led to it. */
  surroundings: { parent: HTMLElement; index: number }[];
}

function placeOf(control: HTMLElement): Place {
  const surroundings = [];
  for (let child = control; child.parentElement; child = child.parentElement) {
    const parent = child.parentElement;
    if (parent === document.body) break;
    surroundings.push({ parent, index: [...parent.children].indexOf(child) });
  }
  return { control, layer: control.closest(LAYER), surroundings };
}

/** The nearest first. For a row that has gone, that is the row which took its place. */
const standInsOf = ({ surroundings }: Place) =>
  surroundings
    .flatMap(({ parent, index }) =>
      parent.matches(LIST) ? [parent.children[index] ?? parent.lastElementChild, parent] : [parent],
    )
    .filter((element) => element instanceof HTMLElement);

const isOpen = ({ layer }: Place) => !layer || (layer.isConnected && !layer.matches('[data-state=closed]'));

const isLost = (control: Element) => !control.isConnected || control.matches(':disabled');

/**
 * A browser drops the focus when its control is disabled or removed, and a screen reader then starts over at the
 * top. This rests it on what is around the control, and gives it back once the control is enabled again. It does
 * not pick a neighboring button, which a second Enter would press. Answers what ends this.
 */
export function keepFocus(root: Document | ShadowRoot): () => void {
  /** Where the focus last was on the page, and in each menu, dialog or toast above it. */
  let places: Place[] = [];
  let standIn: HTMLElement | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function focus(element: HTMLElement): boolean {
    element.focus({ preventScroll: true });
    return root.activeElement === element;
  }

  function release() {
    if (standIn?.getAttribute(STAND_IN) === 'lent') standIn.removeAttribute('tabindex');
    standIn?.removeAttribute(STAND_IN);
    standIn = undefined;
  }

  function restOn(element: HTMLElement): boolean {
    if (!element.isConnected) return false;
    if (element !== standIn) {
      release();
      standIn = element;
      const hasTabIndex = element.hasAttribute('tabindex');
      element.setAttribute(STAND_IN, hasTabIndex ? '' : 'lent');
      if (!hasTabIndex) element.tabIndex = -1;
    }
    return focus(element);
  }

  function recover() {
    timer = undefined;
    const focused = root.activeElement;
    const isDropped = document.activeElement === document.body || (focused && isLost(focused));
    if (!isDropped && focused !== standIn) return;
    const place = places.findLast(isOpen);
    if (!place || (!isLost(place.control) && focus(place.control))) return;
    if (!standInsOf(place).some(restOn)) release();
  }

  function remember({ target }: Event) {
    if (!(target instanceof HTMLElement) || target === standIn) return;
    release();
    const place = placeOf(target);
    const known = places.findIndex(({ layer }) => layer === place.layer);
    places = [...(known < 0 ? places : places.slice(0, known)), place];
  }

  /** A click on nothing is the user's own way of dropping the focus. */
  function forget() {
    if (document.activeElement !== document.body) return;
    release();
    places = [];
  }

  const observer = new MutationObserver(() => {
    const control = places.at(-1)?.control;
    if (control && (standIn || isLost(control))) timer ??= setTimeout(recover, GRACE_MS);
  });
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  root.addEventListener('focusin', remember);
  document.addEventListener('click', forget, true);

  return () => {
    observer.disconnect();
    root.removeEventListener('focusin', remember);
    document.removeEventListener('click', forget, true);
    clearTimeout(timer);
    release();
  };
}
