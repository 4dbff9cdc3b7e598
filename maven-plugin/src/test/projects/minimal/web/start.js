import { expose } from '../target/webmcp/cafe.js';

await expose({
  bound: { table: 4 },
  handlers: { cafe_order: (input, context) => ({ ...input, table: context.bound.table }) },
});
