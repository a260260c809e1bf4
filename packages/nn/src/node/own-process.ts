import { fork, type ChildProcess } from 'node:child_process';
import type { OnnxModule } from '../onnx';

type Reply = { id: number; value?: unknown; fault?: string };

class Tensor {
  constructor(
    readonly data: unknown,
    readonly dims: readonly number[],
  ) {}
}

/** A child process with ONNX Runtime in it. It keeps its caller alive only while a call is open. */
export class OwnProcess implements OnnxModule<Tensor> {
  readonly Tensor = Tensor;
  readonly InferenceSession: OnnxModule<Tensor>['InferenceSession'] = {
    create: async (model, options) => {
      const key = this.count++;
      await this.call('create', key, model, options);
      return { run: (feeds) => this.call('run', key, feeds), release: () => this.call('release', key) };
    },
  };
  private readonly child: ChildProcess;
  private readonly open = new Map<number, (reply: Reply) => void>();
  private count = 0;

  /** `script` is `onnxruntime/host.cjs`. */
  constructor(script: string, env: NodeJS.ProcessEnv) {
    this.child = fork(script, {
      env,
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 2, 2, 'ipc'],
    });
    this.child.on('message', (reply: Reply) => this.open.get(reply.id)?.(reply));
    const fail = (cause: unknown): void =>
      this.open.forEach((settle, id) => settle({ id, fault: `ONNX Runtime's process stopped (${cause}).` }));
    this.child.on('error', fail).on('exit', (status, signal) => fail(signal ?? `status ${status}`));
  }

  get isRunning(): boolean {
    return this.child.connected;
  }

  async call<T>(method: 'load' | 'create' | 'run' | 'release', ...args: unknown[]): Promise<T> {
    const id = this.count++;
    const { value, fault } = await new Promise<Reply>((resolve) => {
      this.open.set(id, resolve);
      this.hold();
      this.child.send({ id, method, args });
    });
    this.open.delete(id);
    this.hold();
    if (fault !== undefined) throw new Error(fault);
    return value as T;
  }

  private hold(): void {
    for (const handle of [this.child, this.child.channel]) handle?.[this.open.size > 0 ? 'ref' : 'unref']();
  }
}
