import { html, nothing } from 'lit-html';
import { CircleAlert, CircleCheck, Cpu, FolderOpen, Info, X } from 'lucide';
import logo from '../logo.svg';
import { openFile, recognizeAgain, useWeights } from '../state/documents';
import { tasks } from '../state/jobs';
import { doc, notice, page, weights } from '../state/store';
import { chooseDocument, home } from './home';
import { button, icon, menu, pickFile, type View } from './parts';
import { workspace } from './workspace';

function modelMenu(): View {
  const items = html`<p class="muted">In use: ${weights.value?.name ?? 'the shipped weights'}</p>
    ${button('Load fine-tuned weights…', () => pickFile('.safetensors', useWeights))}
    ${button('Use the shipped weights', () => useWeights(), { disabled: !weights.value })}
    ${button('Recognize again', () => recognizeAgain(), { disabled: !doc.value })}`;
  return menu(weights.value ? 'Your model' : 'Model', Cpu, items);
}

function progressCard(): View {
  if (tasks.value.length === 0) return nothing;
  const [{ title, step, share, stop }] = tasks.value;
  return html`<div class="toast busy" role="status">
    <div class="grow">
      <b>${title}</b>
      <p class="muted">${step}…</p>
      <progress aria-label="Progress" value=${share ?? nothing}></progress>
    </div>
    ${button('Cancel', () => stop.abort())}
  </div>`;
}

function passwordForm(file: File): View {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    void openFile(file, new FormData(event.target as HTMLFormElement).get('password') as string);
  };
  return html`<form class="inline" @submit=${submit}>
    <input
      class="grow"
      name="password"
      type="password"
      aria-label="Password"
      placeholder="Password"
      autocomplete="off"
    />
    <button class="primary">Unlock</button>
  </form>`;
}

function noticeCard(): View {
  if (!notice.value) return nothing;
  const { kind, text, locked, retry } = notice.value;
  return html`<div class="toast ${kind}" role=${kind === 'error' ? 'alert' : 'status'}>
    ${icon({ error: CircleAlert, remark: Info, done: CircleCheck }[kind])}
    <div class="grow">
      <p>${text}</p>
      ${locked ? passwordForm(locked) : nothing}
    </div>
    ${retry ? button('Try again', retry) : nothing}
    ${button('Dismiss', () => (notice.value = undefined), { icon: X, kind: 'bare' })}
  </div>`;
}

export function app(): View {
  return html`<header class="masthead inline">
      <span class="inline brand"><img src=${logo} alt="" width="28" height="28" />LEGR</span>
      <span class="muted tagline">Table structure recognition, in your browser</span>
      <span class="grow"></span>
      ${modelMenu()} ${doc.value ? button('Open a file', chooseDocument, { icon: FolderOpen }) : nothing}
    </header>
    ${doc.value && page.value ? workspace(doc.value, page.value) : home()}
    <div class="toasts">${noticeCard()}${progressCard()}</div>`;
}
