import { effect } from '@preact/signals-core';
import { render } from 'lit-html';
import { inspectOnDemand } from './state/inspection';
import { engine, fail } from './state/jobs';
import { restore } from './state/session';
import { app } from './views/app';
import { followBackAndForward } from './views/back';
import { followUser, keepingFocus } from './views/focus';
import { listen } from './views/window-events';

await restore().catch(fail);
listen();
followBackAndForward();
inspectOnDemand();
effect(() => keepingFocus(() => render(app(), document.body)));
followUser();
// The models load while the user looks for a file. If that fails, the first job tries again and reports it.
engine
  .run((remote) => remote.start())
  .then(() => performance.mark('models loaded'))
  .catch(() => undefined);
