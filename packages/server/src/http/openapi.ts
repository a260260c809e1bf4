import { VERSION } from '../weights';
import { STATUS } from './errors';
import { MEDIA_TYPES } from './media-types';
import { PARAMETERS } from './parameters';
import { RESULT_HEADERS } from './result-headers';

const FILE = { type: 'string', format: 'binary' };
const ERROR = {
  type: 'object',
  required: ['code', 'message'],
  properties: { code: { type: 'string' }, message: { type: 'string' } },
};
const count = (description: string): object => ({ description, schema: { type: 'integer' } });

/** A query holds a list as `1,2`, but regions, which are lists themselves, as one parameter each. */
function parameters(): object[] {
  return [...PARAMETERS].map(([name, parameter]) => {
    const { description, ...schema } = parameter.schema;
    if (name !== 'region') return { name, in: 'query', description, schema, explode: false };
    const form = `${description} Each is x0,y0,x1,y1 or PAGE:x0,y0,x1,y1.`;
    return { name, in: 'query', description: form, schema: { type: 'array', items: { type: 'string' } } };
  });
}

function errorResponses(): object {
  const statuses = [...new Set(Object.values(STATUS))].map((status) => {
    const codes = Object.entries(STATUS).flatMap(([code, its]) => (its === status ? code : []));
    const headers = status === STATUS.BUSY ? { 'Retry-After': count('Seconds to wait') } : undefined;
    const content = { 'application/json': { schema: { $ref: '#/components/schemas/Error' } } };
    return [status, { description: codes.join(', '), headers, content }];
  });
  return Object.fromEntries(statuses);
}

function extractOperation(): object {
  const form = {
    type: 'object',
    required: ['file'],
    properties: { file: { anyOf: [FILE, { type: 'array', items: FILE }] }, segments: FILE },
  };
  const results = Object.values(MEDIA_TYPES).map((type) => [type.split(';')[0], {}]);
  return {
    operationId: 'extract',
    summary: 'Extracts the tables of a PDF or an image',
    parameters: parameters(),
    requestBody: {
      required: true,
      content: { 'application/octet-stream': { schema: FILE }, 'multipart/form-data': { schema: form } },
    },
    responses: {
      200: {
        description: 'What `legr extract` prints for the file',
        headers: RESULT_HEADERS,
        content: Object.fromEntries(results),
      },
      ...errorResponses(),
    },
  };
}

/** The server's OpenAPI 3.1 description. Its parameters come from the schemas that check them. */
export function describeApi(needsToken: boolean): object {
  const get = (operationId: string, description: string, type: string, more?: object): object => ({
    get: { operationId, responses: { 200: { description, content: { [type]: {} } } }, ...more },
  });
  return {
    openapi: '3.1.0',
    info: { title: 'LEGR', version: VERSION, description: 'Tables from PDFs and images' },
    security: needsToken ? [{ token: [] }] : [],
    paths: {
      '/extract': { post: extractOperation() },
      '/health': get('health', 'The server is up, with its load', 'application/json', { security: [] }),
      '/metrics': get('metrics', 'Metrics for Prometheus', 'text/plain'),
    },
    components: { schemas: { Error: ERROR }, securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  };
}
