export { browserPdfPlatform } from './browser';
export { listPdfPages, readPdf } from './document';
