// The exports of page.js, which TeaVM compiles from Page.java.
import type { expose } from './webmcp/zero-slop.js';

/** Starts the editor if this page has one, and gives the options with which to expose the page's tool. */
export function start(): expose.Options;
