/** A file's tables as LangChain documents, ready for a vector store. */
import { Document } from '@langchain/core/documents';
import { extract, toChunks } from '@legr/extract';

const { source, tables } = await extract('samples/report.pdf');
const documents = tables.flatMap((table, index) =>
  toChunks(table, { size: 1000 }).map(
    ({ text, pages }) =>
      new Document({ pageContent: text, metadata: { source, table: index + 1, page: pages[0] } }),
  ),
);

console.log(`${documents.length} documents. The first:`);
console.log(documents[0].metadata);
console.log(documents[0].pageContent);
