import { start } from './page.js';
import { expose } from './webmcp/zero-slop.js';

// The page works from here on. Only a browser with WebMCP goes on to download the tools.
const options = start();
expose(options).catch((error) => console.warn('The tools could not be registered.', error));
