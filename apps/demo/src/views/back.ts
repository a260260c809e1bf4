import { computed, effect } from '@preact/signals-core';
import { closeDocument, openSaved } from '../state/documents';
import { fail } from '../state/jobs';
import { doc } from '../state/store';

const openId = computed(() => doc.value?.id);

/** The browser's history has an entry for the start page and, after it, one with the id of the open file. */
function matchHistory(): void {
  const [id, entered] = [openId.value, history.state !== null];
  if (id !== undefined) history[entered ? 'replaceState' : 'pushState'](id, '');
  else if (entered) history.back();
}

/** Makes the browser's Back lead from a file to the start page, and Forward to the file again. */
export function followBackAndForward(): void {
  effect(matchHistory);
  addEventListener('popstate', ({ state }) => {
    // The user may refuse to leave, and the file may have been deleted.
    void (state === null ? closeDocument() : openSaved(state as string)).catch(fail).then(matchHistory);
  });
}
