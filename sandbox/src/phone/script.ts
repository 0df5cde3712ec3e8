/**
 * The page's script, as text because the sandbox reads no files. Each second it fetches the page again and
 * swaps only the changed children of `data-live` elements, so typing, focus and open mail stay as they are.
 */
export const script = /* js */ `
const byId = (id) => document.getElementById(id);

function patch(region, fresh) {
  const old = new Map([...region.children].map((child) => [child.dataset.key, child]));
  const focusedKey = region.contains(document.activeElement) && document.activeElement.closest('[data-key]')?.dataset.key;
  const children = [...fresh.children].map((child) => {
    const same = old.get(child.dataset.key);
    return same?.isEqualNode(child) ? same : child;
  });
  for (const child of old.values()) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (region.children[index] === child) return;
    region.insertBefore(child, region.children[index] ?? null);
    if (child.dataset.key === focusedKey) child.querySelector('a')?.focus({ preventScroll: true });
  });
}

let latestRequest = 0;
async function refresh() {
  const request = ++latestRequest;
  const markup = await fetch(location.href).then((response) => response.ok && response.text()).catch(() => false);
  if (request !== latestRequest) return;
  byId('offline').hidden = Boolean(markup);
  if (!markup) return;
  const page = new DOMParser().parseFromString(markup, 'text/html');
  for (const region of document.querySelectorAll('[data-live]')) patch(region, page.getElementById(region.id));
  byId('back')?.setAttribute('href', page.getElementById('back').getAttribute('href'));
}

async function keepCurrent() {
  if (!document.hidden) await refresh();
  setTimeout(keepCurrent, 1000);
}
setTimeout(keepCurrent, 1000);
document.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });

const filter = byId('filter');
filter.addEventListener('submit', (event) => event.preventDefault());
filter.addEventListener('input', () => {
  const url = new URL(location.href);
  for (const [name, value] of new FormData(filter)) url.searchParams.set(name, value);
  history.replaceState(null, '', url);
  refresh();
});

const reply = byId('reply');
if (reply) {
  const { to, body } = reply.elements;
  // A line that the person chose is no longer moved by what arrives.
  to.addEventListener('change', () => to.removeAttribute('data-live'));
  body.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    reply.requestSubmit();
  });
  reply.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (body.readOnly) return;
    body.readOnly = true;
    byId('outcome').textContent = '';
    const { accepted, message } = await fetch('/phone/texts', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(Object.fromEntries(new FormData(reply))),
    })
      .then((response) => response.json())
      .catch(() => ({ accepted: false, message: 'The sandbox is not answering.' }));
    body.readOnly = false;
    if (accepted) body.value = '';
    Object.assign(byId('outcome'), { textContent: message, className: accepted ? '' : 'problem' });
    await refresh();
    byId('thread').parentElement.scrollTop = 0;
  });
}
`;
