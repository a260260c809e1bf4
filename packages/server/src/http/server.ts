import { Server as NetServer } from 'node:net';
import { fastify, type FastifyInstance, type FastifyReply } from 'fastify';
import type { Say } from '../command';
import type { Engine } from '../engine';
import { checkCaller, checkOrigin } from './access';
import { Admission, type Limits } from './admission';
import { Refusal } from './errors';
import { ExtractRoute } from './extract-route';
import { Metrics } from './metrics';
import { describeApi } from './openapi';

export interface ServerOptions extends Limits {
  host: string;
  port: number;
  token?: string;
}

export interface Server {
  url: string;
  /** Stops listening, and answers the requests that were accepted. */
  close(): Promise<void>;
}

/** Results hold the user's text, which a browser must neither run nor cache. */
const HEADERS = {
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; sandbox",
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
};

function refuse(reply: FastifyReply, { status, headers, code, message }: Refusal): FastifyReply {
  return reply.code(status).headers(headers).send({ code, message });
}

function createApp({ timeout }: Limits): FastifyInstance {
  const app = fastify({
    // This ends the body of a refused request, which nothing else waits for.
    requestTimeout: 2 * timeout * 1000 + 60_000,
    return503OnClosing: false,
    frameworkErrors: (error, _, reply) => void refuse(reply, Refusal.from(error)),
  });
  // The route reads the body itself, whatever its type, once it has admitted the request. Only then is a client told to
  // send it.
  app.addHttpMethod('POST', { hasBody: false, overrideExisting: true });
  app.server.on('checkContinue', app.routing);
  return app;
}

/** Listens for requests, and has `engine` do them. `say` is told of the failures that are the server's own. */
export async function startServer(engine: Engine, options: ServerOptions, say: Say): Promise<Server> {
  const { host, port, token } = options;
  const app = createApp(options);
  const admission = new Admission(engine.size, options);
  const metrics: Metrics = new Metrics(engine.size, () => route.load);
  const route = new ExtractRoute(engine, admission, options, metrics);
  const api = describeApi(token !== undefined);

  app.addHook('onRequest', async ({ headers, routeOptions }, reply) => {
    reply.headers(HEADERS);
    checkOrigin(headers);
    // A load balancer's probe has no token.
    if (token === undefined || routeOptions.url !== '/health') checkCaller(headers, token);
  });
  app.addHook('onSend', async (_, reply) => {
    if (admission.closing) reply.header('connection', 'close');
  });
  app.setErrorHandler((error, request, reply) => {
    const refusal = Refusal.from(error);
    const hungUp = request.socket.destroyed;
    if (request.routeOptions.url === '/extract')
      metrics.requests.inc({ code: hungUp ? 'HUNG_UP' : refusal.code });
    if (refusal.status === 500 && !hungUp) say(JSON.stringify(refusal.message));
    return refuse(reply, refusal);
  });
  app.setNotFoundHandler(() => {
    throw new Refusal(
      'NOT_FOUND',
      'The routes are POST /extract, and GET /health, /metrics and /openapi.json.',
    );
  });

  app.post('/extract', async (request, reply) => {
    const stopTimer = metrics.seconds.startTimer();
    await route.handle(request, reply);
    stopTimer();
    metrics.requests.inc({ code: 'OK' });
    return reply;
  });
  app.get('/health', (_, reply) =>
    admission.closing
      ? refuse(reply, new Refusal('BUSY', 'The server is shutting down.'))
      : { status: 'ok', weights: engine.weights, workers: engine.size, ...route.load },
  );
  app.get('/metrics', (_, reply) => {
    reply.type(metrics.registry.contentType);
    return metrics.registry.metrics();
  });
  app.get('/openapi.json', () => api);

  await app.listen({ host, port });
  return {
    url: app.listeningOrigin,
    async close() {
      // An HTTP server's own `close` takes a connection for idle while its reply is still going out, and cuts it.
      NetServer.prototype.close.call(app.server);
      await admission.drain();
      app.server.closeAllConnections();
      await app.close();
    },
  };
}
