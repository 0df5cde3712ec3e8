import { html } from '../html';

const shapes = {
  text: 'M4 5h16v11H10l-4 4v-4H4z',
  call: 'M5 4h4l2 5-2.5 1.5a11 11 0 0 0 5 5L15 13l5 2v4l-1 1A15 15 0 0 1 4 5z',
  mail: 'M3 6h18v12H3zM3 7l9 6 9-6',
  picture: 'M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15 9h.01',
  file: 'M6 3h8l4 4v14H6zM14 3v4h4',
  send: 'M12 19V5M6 11l6-6 6 6',
  back: 'M15 5l-7 7 7 7',
  home: 'M4 11l8-7 8 7v9H4zM10 20v-5h4v5',
};

export const icon = (name: keyof typeof shapes) =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${shapes[name]}" /></svg>`;
