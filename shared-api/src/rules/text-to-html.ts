import escapeHtml from 'escape-html';

export const textToHtml = (text: string) => `<p>${escapeHtml(text).replace(/\r?\n/g, '<br />')}</p>`;
