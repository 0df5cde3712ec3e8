export { ensureChromium as default } from './install-chromium';
