import { effect } from '@preact/signals-core';
import { render } from 'lit-html';
import { restore } from './state/documents';
import { inspectOnDemand } from './state/inspection';
import { fail } from './state/jobs';
import { draft, selection } from './state/store';
import { app } from './views/app';
import { FOCUS_ID } from './views/editor';
import { listen } from './views/window-events';

/** Keeps the focused cell in view as the keys move it, and puts the caret into its field. */
function followFocus(): void {
  const typing = draft.value !== undefined;
  if (!selection.value) return;
  // The page is drawn in another effect, which may not have run yet.
  queueMicrotask(() => {
    const cell = document.getElementById(FOCUS_ID);
    if (typing) cell?.querySelector('input')?.focus();
    else if (!document.querySelector('.canvas:hover'))
      cell?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });
}

await restore().catch(fail);
listen();
inspectOnDemand();
effect(() => void render(app(), document.body));
effect(followFocus);
