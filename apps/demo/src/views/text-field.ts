import { html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { finishTyping } from '../state/editing';
import { draft } from '../state/store';
import { fieldKey } from './cell-events';
import { FIELD_ID } from './focus';
import type { View } from './parts';

/** The field also gets a `blur` when the user turns to another tab or window, and then stays open. */
function leave({ target }: Event): void {
  if (document.activeElement !== target) finishTyping();
}

/** The one field in which text is typed. It wraps and grows. A keystroke in it does not draw the page again. */
export function textField(label: string): View {
  return html`<textarea
    id=${FIELD_ID}
    rows="1"
    dir="auto"
    aria-label=${label}
    .value=${live(draft.peek())}
    @input=${(event: Event) => (draft.value = (event.target as HTMLTextAreaElement).value)}
    @keydown=${fieldKey}
    @blur=${leave}
  ></textarea>`;
}
